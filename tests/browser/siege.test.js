import assert from "node:assert/strict";
import { test } from "node:test";

import { inBothEditions } from "./editions.js";
import { atTable } from "./table.js";

inBothEditions("a siege goes from the first shot through fire and collapse to digging out", async (table, page) => {
  const room = (name) => `#building [data-actor='Waystation/${name}']`;
  const card = (name) => `.room:has(> [data-actor='Waystation/${name}'])`;
  await table.click("button:text('Play the sample siege')");
  await table.stage("map clear");
  await table.click("#tabs [data-view=building]");
  await table.click(room("main"));
  await page.locator(".odds:has-text('that the wall is breached')").waitFor();
  assert.match(await page.getByLabel("Who shoots").locator(":checked").innerText(), /^Grist: .*launcher/);
  await table.assertAccessible();

  const calm = (await table.run("show")).participants;
  const rocket = "-r attack=20 -r Waystation/main.damage=22 -r Waystation/main.resistance=9 -r ignition=20";
  const inside = "-r Juno.damage=14 -r Juno.resistance=10 -r Juno.entrapment=30 -r Pell.damage=5 -r Pell.resistance=10";
  await table.type(`attack Grist Waystation/main ${rocket} ${inside} --seed 1`);
  while (await page.locator("#question-text").count()) await table.press("Enter");
  assert.match(
    await table.text(".entry.last"),
    /Breached: Waystation\/main[^]*Hurt: Juno \(wounded\)[^]*Burning: [^]*May fall: [^]*\d+ rolls/,
  );
  assert.equal(await page.locator(".entry.last .roll:visible").count(), 0);
  assert.match(await table.text(room("main")), /severely damaged[^]*fire[^]*falls \d+%/);
  await table.click("button:text-is('Undo')");
  assert.deepEqual((await table.run("show")).participants, calm);
  await table.click("button:text-is('Redo')");

  await table.click("button:text('Heavy activity')");
  const others = ["bar", "booths", "kitchen"].map((name) => `-r Waystation/${name}.collapse=20`).join(" ");
  const fall = "-r Waystation/main.collapse=2 -r Juno.damage=9 -r Juno.resistance=10 -r Juno.stamina=30";
  await table.type(`next round ${fall} -r Juno.entrapment=1 ${others} --seed 1`);
  while (await page.locator("#question-text").count()) await table.press("Enter");
  assert.match(await table.text(card("main")), /destroyed[^]*Juno[^]*trapped/);
  assert.match(await table.text(room("bar")), /3D/);
  assert.equal((await table.run("show Waystation")).status, "severely-damaged");

  await table.click("button:text('Put out')");
  await page.getByLabel("Who digs for Juno").selectOption("Pell");
  await table.click("button:text-is('Dig')");
  await page.keyboard.insertText("30");
  await table.press("Enter");
  assert.doesNotMatch(await table.text(card("main")), /trapped|fire/);
  const juno = await table.run("show Juno");
  assert.deepEqual([juno.trapped, juno.status], [false, "wounded"]);
});

test(
  "on a tablet, a shot at a wall shows its button and its risk to those inside, and a friend digs them out",
  atTable(
    async (table, page) => {
      const box = (selector) => page.locator(selector).boundingBox();
      await table.stage("sample adventure", "scene The Pump Station", "deploy Neve,Hob,Ishkari 5,3", "fight start");
      await table.click("#tabs [data-view=map]");
      const top = await box("#top");
      await table.type("set Hob status=mortally-wounded");
      assert.match(await table.text("#top"), /fuelled[^]*death roll/);
      assert.deepEqual(await box("#top"), top);

      await table.click(".token[data-name='Captain Orlo']");
      await table.click(".room-name[data-actor='Pumphouse/office']");
      await page.locator("#panel .inside", { hasText: /Neve Calloway.*killed/ }).waitFor();
      assert.match(await table.text("#panel .chance.risk"), /^~2\d% that someone inside is hurt/);
      const panel = await box("#panel");
      for (const selector of ["#panel .chance.risk", "form[id^=shoot-at] .primary"]) {
        const { y, height } = await box(selector);
        assert.ok(y + height <= panel.y + panel.height, `${selector} is below the fold`);
      }

      await table.stage("set 'Marine 4' at=4.5,-0.7");
      await table.click("#panel [data-actor='Pumphouse/side door']");
      assert.equal(await page.getByLabel("Who works it").inputValue(), "Marine 4");
      await table.click(".room-name[data-actor='Pumphouse/office']");

      const rolls = "-r resistance=10 -r Hob.damage=1 -r Neve.damage=1 -r Ishkari.damage=1 -r Ishkari.entrapment=40";
      await table.stage(`hit Pumphouse/office 24 ${rolls} -r Neve.entrapment=1 -r Neve.balance=1`);
      assert.match(await table.text(".entry.last"), /Knocked down: Neve Calloway/);
      assert.equal(await page.getByLabel("Who digs for Neve").inputValue(), "Ishkari Oru");
    },
    { viewport: { width: 1180, height: 820 }, hasTouch: true },
  ),
);
