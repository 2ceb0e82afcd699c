// Says so if the page cannot work here. It is written in the JavaScript of 2009, which any browser can read.

(function () {
  /** @param {string} html */
  function sayInstead(html) {
    document.body.className = "prose";
    document.body.innerHTML = "<main>" + html + "</main>";
  }

  // Of all that the pages use, these came last.
  if (!window.CSS || !CSS.supports("color", "light-dark(#000, #fff)") || !CSS.supports("selector(:has(a))")) {
    sayInstead(
      "<h1>This browser is too old for wilddie</h1>" +
        "<p>It needs Chrome or Edge 123, Firefox 121, Safari 17.5, or any that is newer. " +
        "On an iPhone or an iPad, that means iOS 17.5.</p>" +
        "<p>Update this browser, or open the same link in another. Nothing has been lost.</p>"
    );
  } else if (location.protocol === "file:") {
    sayInstead(
      "<h1>wilddie needs a web host</h1>" +
        "<p>A browser does not run it from a folder. Put the folder on any web host, or run " +
        "<code>python3 -m http.server -b 127.0.0.1</code> in it and open the address that this prints.</p>"
    );
  }
})();
