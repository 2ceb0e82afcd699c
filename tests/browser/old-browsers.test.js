// A browser in which the pages cannot work is told so.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { BUILT, Site } from "./site.js";
import { atTable } from "./table.js";

test("a browser that is too old, runs no scripts or opens the files from a folder is told what to do", (context) =>
  atTable(
    async (table) => {
      const site = await new Site().start();
      context.after(() => site.stop());
      const { links } = table.terminal("add character Rhea --pc", "invite Rhea");
      for (const url of [`${table.url}/?key=${table.key}`, table.url + links[0].path, site.url, `${site.url}table/`]) {
        const old = await table.visit("about:blank");
        await old.addInitScript(() => (CSS.supports = (...asked) => !asked.join().includes("light-dark")));
        await old.goto(url);
        assert.match(await old.innerText("body"), /^This browser is too old for wilddie[^]*Nothing has been lost.$/);
        const bare = await table.visit(url, { javaScriptEnabled: false });
        assert.match(await bare.innerText("noscript"), /needs JavaScript/);
      }
      const fromFolder = await table.visit(pathToFileURL(join(BUILT, "index.html")).href);
      assert.match(await fromFolder.innerText("body"), /^wilddie needs a web host/);
    },
    // The pages' own scripts find nothing to work on.
    { expected: /the page has no|CORS|ERR_FAILED|manifest/i },
  )());
