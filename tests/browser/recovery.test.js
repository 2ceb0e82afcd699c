import assert from "node:assert/strict";
import { test } from "node:test";

import { inBothEditions } from "./editions.js";
import { atTable } from "./table.js";

const AFTER_THE_FIGHT = [
  "add character Imre first-aid=5D medicine=3D droid-repair=5D armor-repair=5D medpacs=2 --pc",
  "add character Rhea strength=3D --pc",
  "give Rhea blast vest",
  "add character Bo strength=4D --pc",
  "add droid Clamp value=4000 --side heroes --important",
  "add character Kay strength=9D --pc",
  "hit Rhea 14 -r resistance=10",
  "hit Bo 22 -r resistance=10",
  "hit Clamp 18 -r resistance=10",
  "hit Kay 14 -r resistance=10",
];

inBothEditions(
  "a party goes from the end of a fight to full health, with its own dice",
  async (table, page) => {
    const remedy = (who, name) =>
      page
        .locator(".casualty", { has: page.locator(`h3:text-is('${who}')`) })
        .locator("li", { hasText: new RegExp(`^${name}`) })
        .first();
    const answer = async (text) => {
      await page.keyboard.insertText(text);
      await table.press("Enter");
      if (await page.locator("#ask").count()) await table.confirm("Do it anyway");
    };
    const start = async (who, name, total) => {
      await remedy(who, name).getByRole("button").click();
      await table.settled();
      if (total) await answer(total);
    };
    await table.run(...AFTER_THE_FIGHT);
    await page.locator("[data-view=recovery] .badge:text('4')").waitFor();
    await table.click("[data-view=recovery]");
    assert.match(
      await remedy("Clamp", "Repair").innerText(),
      /35% as good as new[^]*Imre: repair 5D against 20\s+1 h\s+1000 credits/,
    );
    assert.match(await remedy("Kay", "Rest").innerText(), /100% healthy[^]*2 d/);
    await table.assertAccessible();

    await start("Bo", "Stabilize", "15");
    await start("Rhea", "Medpac", "2");
    await table.click("button:text('Let the time pass')");
    assert.match(await table.text("#recovery"), /no medpac for another 23 h 59 min/);

    // Bo's hour would run out while the droid is being repaired, so the wait stops.
    await start("Clamp", "Careful repair", "20");
    await table.click("button:text('Let the time pass')");
    assert.match(await table.text("#question-text"), /Bo may die/);
    await table.click(".question button:text('No, stop there')");
    await start("Bo", "Bacta", "5");
    await start("Rhea", "Bacta", "5");
    await start("Rhea", "Repair of armor", "10");
    await table.click("button:text('Let the time pass')");
    assert.match(await table.text(".entry.last"), /Hurt and not resting: Kay/);

    await table.click("button:text('Everyone rests')");
    await table.click("button:text('Let the time pass')");
    await table.click(".question button:text('Yes, go on')");
    await answer("8");
    assert.match(await table.text("#recovery"), /Care has cost 1045 credits[^]*Nobody here needs care/);
    const statuses = (await table.run("show")).participants.map(({ status }) => status);
    assert.deepEqual(new Set(statuses), new Set(["healthy", "undamaged"]));
  },
  { expected: /422/ },
);

test(
  "the top says when the turn has fallen, and Recovery digs out the trapped and gives a ship no medpac",
  atTable(
    async (table, page) => {
      await table.stage(
        "add character Ana --pc",
        "add character Bo --pc",
        "add character Thug",
        "add structure Inn",
        "put Ana Inn",
        "set Ana trapped=yes",
        "fight start --first foes",
        "hit Thug 40",
        "add character Boss --side others",
      );
      assert.match(await table.text("#top"), /Thug is out of the fight/);
      await table.click("#tabs [data-view=recovery]");
      assert.equal(await page.getByLabel("Who digs for Ana").inputValue(), "Bo");

      await table.stage(
        "fight end",
        "set Ana trapped=no",
        "sample adventure",
        "scene The Blockade",
        "set 'Skimmer 1' status=heavily-damaged",
      );
      await table.stage("put Bo Long", "put Ana Long --as pilot", "set Ana astrogation=4D");
      await table.stage("jump Long -r astrogation=40", "wait 1m");
      const skimmer = await table.text(".casualty:has(h3:text('Skimmer 1'))");
      assert.match(skimmer, /Repair.*hyperspace/);
      assert.doesNotMatch(skimmer, /Medpac/);
      await table.type("scene Cantina");
      assert.match(await table.text("#ask"), /Long Patience is still in hyperspace/);
    },
    { expected: /409|422|428/ },
  ),
);
