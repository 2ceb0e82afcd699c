// The sample adventure, from the welcome page to the recap: by mouse with three phones, and by touch with no server.

import assert from "node:assert/strict";
import { test } from "node:test";

import { standalone } from "./editions.js";
import { Finger, Mouse } from "./maps.js";
import { LAN, atTable } from "./table.js";
import { tap } from "./taps.js";

const [NEVE, HOB, ISHKARI] = ["Neve Calloway", "Hob Tarrow", "Ishkari Oru"];

class GameMaster {
  constructor(table, hand) {
    Object.assign(this, { table, hand, page: table.page });
  }

  /** Any roll of a player's that it calls for is left to wilddie. */
  async press(selector) {
    await this.hand.press(selector);
    await this.table.settled();
    if (await this.page.locator("#ask").count()) await this.table.confirm("Do it anyway");
    await this.rollOn();
  }

  async rollOn() {
    await this.page.waitForTimeout(300);
    if (await this.page.locator(".question").count()) await this.press(".question button:text('Finish for me')");
  }

  async sees(text) {
    await this.page.locator(".entry.last", { hasText: text }).waitFor();
  }

  async goTo(scene) {
    await this.press("#top [data-dialog=scenes]");
    await this.press(`dialog li:has(b:text-is('${scene}')) button:text('Go there')`);
  }

  async seat(vehicle, seats) {
    await this.press(`.pick[data-actor='${vehicle}']`);
    for (const [who, label] of Object.entries(seats)) {
      await this.page.locator(".seats").getByLabel(who).selectOption({ label });
      await this.sees(new RegExp(`${who} is .* of ${vehicle}`));
    }
  }

  async deploy(point) {
    await this.press("#tray label:has-text('all the heroes')");
    await this.hand.tap(point);
    await this.sees(`${ISHKARI} is placed`);
  }
}

async function bargain(gm, { page }) {
  await gm.press("button:text('Play the sample adventure')");
  assert.match(await page.locator("#panel").innerText(), /Mother Quill has the ledger/);
  assert.match(await page.locator("#roster .side-party").innerText(), /Neve Calloway/);
  await gm.press(`.pick[data-actor='${NEVE}']`);
  await gm.press("summary:text('Roll a skill')");
  await gm.press("summary:text('An opposed roll')");
  await page.locator("#opposed select").nth(1).selectOption({ label: "Bargain 5D" });
  await gm.press("#opposed button.primary");
  await gm.sees(/Neve Calloway (wins against|loses to) Mother Quill/);
}

async function firefight(gm, phones) {
  await gm.goTo("The Net Lofts");
  await gm.deploy("5,13");
  await gm.press("#next");
  if (!phones) return;
  await tap(phones[HOB], "Attack");
  await gm.sees(`${HOB} shoots at`);
  await tap(phones[ISHKARI], "Attack");
  await phones[ISHKARI].locator(".notice", { hasText: "within reach" }).waitFor();
  await gm.rollOn();
  await gm.press("#top button:text('Next round')");
  await phones[ISHKARI].locator(".notice").waitFor({ state: "detached" });
}

async function chase(gm, phones, { page }) {
  await gm.goTo("The Tide Road");
  await page.locator("#roster .scene-danger", { hasText: "once someone is aboard Sandpiper" }).waitFor();
  await gm.seat("Sandpiper", { [NEVE]: "pilot", [HOB]: "gunner", [ISHKARI]: "passenger" });
  assert.doesNotMatch(await page.locator("#roster").innerText(), /once someone is aboard/);
  await gm.press("#tabs [data-view=chase]");
  await page.getByLabel("Gap, in meters").fill("120");
  await gm.press("#start-chase button.primary");
  if (phones) {
    await phones[NEVE].locator("#deeds", { hasText: "Outrider 1 is 120 m behind." }).waitFor();
    await phones[NEVE].getByRole("button", { name: /^High/ }).tap();
    await gm.sees("Sandpiper moves at high speed");
    // He last fired his rifle, but a gunner starts at the vehicle's gun.
    await tap(phones[HOB], "Attack");
    await gm.sees("stern gun");
  } else {
    await gm.press(".speeds[aria-label='Move Sandpiper'] button:has-text('High')");
    await gm.sees("Sandpiper moves at high speed");
  }
}

async function siege(gm, phones, table) {
  await gm.goTo("The Pump Station");
  await gm.press("#tabs [data-view='']");
  await gm.press(".pick[data-actor=Sandpiper]");
  await gm.press("button:has-text('Everyone out')");
  await gm.press("#tabs [data-view=map]");
  await gm.deploy("4,4");
  assert.match(await table.text("#tray"), /Sandpiper/);
  await phones?.[ISHKARI].locator("summary:text('Attack a building')").waitFor();
  await gm.press("#next");
  await gm.press("#top [data-dialog=wait]");
  await gm.hand.press("dialog button:text('An hour')");
  assert.match(await table.text("#ask"), /The fight would go on/);
  await table.confirm("Cancel");
  await gm.press("dialog button:text('1 minute')");
  await gm.sees("Time is up: the ship is fuelled");
}

async function escape(gm, phones) {
  await gm.goTo("The Blockade");
  await gm.sees("Sandpiper is apart from the party");
  await gm.seat("Long Patience", { [NEVE]: "pilot", [HOB]: "gunner", [ISHKARI]: "shields" });
  if (phones) {
    await phones[NEVE].locator("summary:text('Jump to hyperspace')").tap();
    await phones[NEVE].locator(".drawer[open] button").first().tap();
  } else {
    await gm.press("summary:text('Jump to hyperspace')");
    await gm.press("#panel .drawer[open] button.primary");
  }
  await gm.sees("plots a jump for Long Patience");
  await gm.press("#top [data-dialog=wait]");
  await gm.press("dialog button:text('1 minute')");
  await gm.sees("jumps to hyperspace");
  assert.equal(await gm.page.locator("#roster .scene-danger").count(), 0);
  await gm.press("#panel button:has-text('arrives'):has-text('Wait until')");
  await gm.sees("Scene: After the jump");
  assert.equal(await gm.page.locator("#roster", { hasText: "Skimmer" }).count(), 0);
}

async function play(table, hand, withPhones) {
  const gm = new GameMaster(table, hand);
  await bargain(gm, table);
  const invite = async (who) => [who, await table.phoneOf(who)];
  const phones = withPhones ? Object.fromEntries(await Promise.all([NEVE, HOB, ISHKARI].map(invite))) : undefined;
  for (const scene of [firefight, chase, siege, escape]) await scene(gm, phones, table);

  await gm.press("#top [data-dialog=scenes]");
  await gm.press("dialog [data-dialog=evening]");
  await gm.press("dialog button.primary");
  const scenes = /The Weighing House, The Net Lofts, The Tide Road, The Pump Station, The Blockade and After/;
  await table.page.locator("dialog", { hasText: scenes }).waitFor();
  await phones?.[HOB].locator("#deeds", { hasText: scenes }).waitFor();
}

test(
  "the sample adventure is played by mouse and three phones",
  atTable((table, page) => play(table, new Mouse(page), true), { flags: LAN, expected: /422/ }),
);

test(
  "the sample adventure is played by touch, in the standalone edition",
  standalone((table, page) => play(table, new Finger(page), false), {
    seed: 1,
    hasTouch: true,
    viewport: { width: 1180, height: 820 },
  }),
);

test(
  "a table that has made its own characters gets the adventure without the ready-made ones",
  atTable(async (table) => {
    await table.stage("create Oskel template=pilot");
    await table.click("#panel button:text('Play the sample adventure')");
    assert.match(await table.text("#roster"), /Oskel[^]*Mother Quill/);
    assert.doesNotMatch(await table.text("#roster"), /Neve/);
  }),
);
