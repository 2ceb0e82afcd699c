// Tells a browser that is too old so. It is written in the JavaScript of 2009, which any browser can read.

(function () {
  // Of all that the pages use, these came last.
  if (window.CSS && CSS.supports("color", "light-dark(#000, #fff)") && CSS.supports("selector(:has(a))")) return;
  document.body.className = "prose";
  document.body.innerHTML =
    "<main><h1>This browser is too old for wilddie</h1>" +
    "<p>It needs Chrome or Edge 123, Firefox 121, Safari 17.5, or any that is newer. " +
    "On an iPhone or an iPad, that means iOS 17.5.</p>" +
    "<p>Update this browser, or open the same link in another. Nothing has been lost.</p></main>";
})();
