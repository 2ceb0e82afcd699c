// The manual that the screen's help opens.

import assert from "node:assert/strict";

import { inBothEditions } from "./editions.js";

/** Runs in the page. It follows every link and picture from here, and gives the pages and all that led nowhere. */
async function crawl() {
  const [pages, broken] = [new Map(), []];
  const wanted = new Set([location.href]);
  for (const address of wanted) {
    const { pathname, hash } = new URL(address);
    if (!pages.has(pathname)) {
      const response = await fetch(pathname);
      pages.set(pathname, response.ok && new DOMParser().parseFromString(await response.text(), "text/html"));
    }
    const page = pages.get(pathname);
    if (!page || (hash && !page.getElementById(hash.slice(1)))) broken.push(address);
    for (const link of page && pathname.endsWith(".html") ? page.querySelectorAll("main a, main img") : []) {
      const next = new URL(link.getAttribute("href") ?? link.getAttribute("src"), address);
      if (next.origin === location.origin) wanted.add(next.href);
    }
  }
  return { pages: [...pages.keys()].map((path) => path.split("/").at(-1)), broken };
}

inBothEditions("help opens the manual at the page for the view, and its links all work", async (table, page) => {
  await table.click("#tabs [data-view=map]");
  await table.click("#top [data-dialog=help]");
  const [manual] = await Promise.all([page.waitForEvent("popup"), table.click("dialog a:text('About the map')")]);
  await manual.getByRole("heading", { name: "The battle map" }).waitFor();
  await manual.waitForFunction(() => document.querySelector("main img").naturalWidth > 0);
  await table.assertAccessible(manual);
  await manual.setViewportSize({ width: 360, height: 740 });
  assert.equal(await manual.evaluate(() => document.documentElement.scrollWidth), 360);

  const { pages, broken } = await manual.evaluate(crawl);
  assert.deepEqual(broken, []);
  for (const name of ["index.html", "adventure.html", "glossary.html", "chase.png"])
    assert.ok(pages.includes(name), name);
});
