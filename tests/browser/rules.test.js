import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { inBothEditions } from "./editions.js";

const PENALTY = ".rule [data-rule='stuns.penalty']";

inBothEditions(
  "the Rules view finds a figure, changes it, refuses a wrong one and resets it",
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
    const hurt = await table.run("add character Ana strength=3D", "hit Ana 9 -r resistance=9", "show Ana");
    assert.equal(hurt.penalty, "-2D");

    await table.click(PENALTY);
    await table.click("button:text('Reset to -1D')");
    assert.equal((await table.run("show Ana")).penalty, "-1D");

    await page.emulateMedia({ media: "print" });
    assert.equal(await page.locator(PENALTY).isVisible(), true);
    assert.equal(await page.locator("#top:visible, #rule-search:visible, #entries:visible").count(), 0);
  },
  { expected: /422/ },
);

inBothEditions(
  "a rules file is loaded and downloaded, and a wrong one is refused with its line",
  async (table, page) => {
    const load = (text) =>
      page.locator("#rules-file").setInputFiles({ name: "<b>.toml", mimeType: "", buffer: Buffer.from(text) });
    await table.click("[data-view=rules]");
    await page.getByLabel("Search the rules").fill("round-seconds");
    await load("[time]\nround-secs = 6");
    await page.locator("#notice:has-text('<b>.toml, line 2'):has-text('did you mean round-seconds')").waitFor();
    await load("preset = 'stock'\n[time]\nround-seconds = 6");
    await page.locator("#rules h2:has-text('as published')").waitFor();
    assert.equal((await table.run("next round", "show")).time, 6);

    const [download] = await Promise.all([
      page.waitForEvent("download"),
      table.click("#rules button:text('Download')"),
    ]);
    assert.match(readFileSync(await download.path(), "utf8"), /preset = "stock"\s+\[time\]\s+round-seconds = 6/);

    await table.type("rules use ours.toml");
    assert.match(await table.text("#notice"), /only in the terminal.*open Rules, and press Load a file/);
    await table.click("button:text('Change the game…')");
    await table.click(".games button:has-text('with house rules')");
    assert.deepEqual((await table.run("rules")).changes, []);
  },
  { expected: /403|422/ },
);
