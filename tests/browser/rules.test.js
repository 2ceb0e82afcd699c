import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { atTable } from "./table.js";

const PENALTY = ".rule [data-rule='stuns.penalty']";

test(
  "the Rules view finds a figure, changes it, refuses a wrong one and resets it",
  atTable(
    async (table, page) => {
      await table.click("[data-view=rules]");
      assert.match(await table.text("[data-key='charts.wounds']"), /Damage to the living[^]*4–7\s+wounded/);
      await page.getByLabel("Search the rules").fill("ionizations");
      assert.equal(await page.locator("#rules .rule:visible").count(), 1);

      await table.click(PENALTY);
      await page.locator("#rule-value").fill("2D");
      await table.press("Enter");
      assert.match(await page.getAttribute("#rule-editor .row", "data-mistake"), /give a penalty/i);
      await page.locator("#rule-value").fill("-2D");
      await table.assertAccessible();
      await table.press("Enter");
      assert.match(await table.text(`${PENALTY}.changed`), /-2D/);
      assert.equal(await page.locator("#rules .rule:visible").count(), 1);
      const hurt = table.terminal("add character Ana strength=3D", "hit Ana 9 -r resistance=9", "show Ana");
      assert.equal(hurt.penalty, "-2D");

      await table.click(PENALTY);
      await table.click("button:text('Reset to -1D')");
      assert.equal(table.terminal("show Ana").penalty, "-1D");

      await page.emulateMedia({ media: "print" });
      assert.equal(await page.locator(PENALTY).isVisible(), true);
      assert.equal(await page.locator("#top:visible, #rule-search:visible, #entries:visible").count(), 0);
    },
    { expected: /422/ },
  ),
);

test(
  "a rules file is loaded and downloaded, and a wrong one is refused with its line",
  atTable(
    async (table, page) => {
      const load = (text) =>
        page.locator("#rules-file").setInputFiles({ name: "<b>.toml", mimeType: "", buffer: Buffer.from(text) });
      await table.click("[data-view=rules]");
      await page.getByLabel("Search the rules").fill("round-seconds");
      await load("[time]\nround-secs = 6");
      await page.locator("#notice:has-text('<b>.toml, line 2'):has-text('did you mean round-seconds')").waitFor();
      await load("preset = 'stock'\n[time]\nround-seconds = 6");
      await page.locator("h2:text('The stock rules')").waitFor();
      assert.equal(table.terminal("next round", "show").time, 6);

      const [download] = await Promise.all([page.waitForEvent("download"), table.click("#rules a:text('Download')")]);
      assert.match(readFileSync(await download.path(), "utf8"), /preset = "stock"\s+\[time\]\s+round-seconds = 6/);

      await table.type("rules use ours.toml");
      assert.match(await table.text("#notice"), /only in the terminal/);
      await table.click("[aria-label=Preset] button:text('house')");
      assert.deepEqual(table.terminal("rules").changes, []);
    },
    { expected: /403|422/ },
  ),
);
