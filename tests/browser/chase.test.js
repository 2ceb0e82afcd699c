import assert from "node:assert/strict";

import { inBothEditions } from "./editions.js";

const ON_THE_ROAD = [
  "add character Tam repulsorlift-operation=4D strength=3D --pc",
  "add character Odile strength=3D --pc",
  "add vehicle Skiff body=3D maneuverability=1D move=70 --side heroes",
  "put Tam Skiff --as pilot",
  "put Odile Skiff",
  "add vehicle Rider move=60 crew-skill=9D --count 2",
];

inBothEditions(
  "three vehicles race to a crash that hurts those aboard, and undo takes it back",
  async (table, page) => {
    const speed = (name) => `[data-line='move Skiff ${name}']`;
    const answer = async (text) => {
      await page.keyboard.insertText(text);
      await table.press("Enter");
    };
    await table.run(...ON_THE_ROAD);
    await page.locator(".pick[data-actor=Skiff]").waitFor();
    await table.click("[data-view=chase]");
    const ticked = (name) => page.getByRole("group", { name }).locator("label:has(:checked)").allInnerTexts();
    assert.deepEqual([await ticked("The quarry"), await ticked("Chased by")], [["Skiff"], ["Rider 1", "Rider 2"]]);
    await page.getByLabel("Gap, in meters").fill("900");
    await page.locator("#start-chase [name='--terrain']").selectOption("moderate");
    await page.getByLabel("Starting speed").selectOption("cruising");
    await table.click("#start-chase .primary");
    assert.equal(await page.locator(".track .marker").count(), 3);
    assert.match(await table.text(speed("high")), /140 m\s+needs 15\s+[\d.]+% crash/);
    assert.match(await table.text(speed("all-out")), /not now/);
    await table.assertAccessible();

    await table.click(speed("high"));
    await answer("25");
    await table.click("#next");
    assert.equal(await table.text("#round"), "Round 2");
    assert.match(await table.text("#chase"), /Skiff[^]*1040 m[^]*Rider 1[^]*120 m, 920 m behind the leader/);

    const before = (await table.run("show")).participants;
    const crash = "-r move=2 -r Skiff.damage=19 -r Skiff.resistance=10 -r system=1 -r Tam.damage=14 -r Odile.damage=15";
    await table.type(`move Skiff high ${crash}`);
    assert.match(await table.text("#question-text"), /Tam/);
    await answer("10");
    await answer("10");
    assert.match(await table.text(".entry.last"), /Skiff (is|\()\s*heavily damaged/);
    assert.match(await table.row("Skiff"), /heavily damaged/);
    assert.match(await table.row("Tam"), /wounded\s+pilot of Skiff/);
    assert.match(await table.row("Odile"), /wounded/);

    await table.click("button:text-is('Undo')");
    assert.match(await table.row("Odile"), /healthy/);
    assert.deepEqual((await table.run("show")).participants, before);
  },
);
