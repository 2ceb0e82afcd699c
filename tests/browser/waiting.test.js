// A phone while others act.

import assert from "node:assert/strict";
import { test } from "node:test";

import { FOUR_AND_SIX, HEROES, SQUAD } from "./cast.js";
import { LAN, atTable } from "./table.js";

const [RHEA, BO] = HEROES;
const REFUSALS = { flags: LAN, expected: /Failed to load resource/ };

/** Rhea's phone, while the table waits for Bo's dice. */
async function heldUp(table, line = `hit "${BO}" 3`) {
  await table.stage(...FOUR_AND_SIX, "fight start --first heroes");
  const phone = await table.phoneOf(RHEA);
  await table.type(line);
  await phone.locator("#waiting").waitFor();
  return phone;
}

async function tap(phone, name) {
  await phone.getByRole("button", { name, exact: true }).tap();
  await phone.locator("#queue li", { hasText: name }).waitFor();
}

test(
  "taps that wait are named, outlive a reload, can be taken back, and are done in their order",
  atTable(async (table, page) => {
    const phone = await heldUp(table);
    for (const name of ["Go prone", "Force Point", "Dodge"]) await tap(phone, name);
    await phone.reload();
    await phone.locator("#queue li", { hasText: "Force Point" }).getByRole("button").tap();
    assert.deepEqual(await phone.locator("#queue b").allInnerTexts(), ["Go prone", "Dodge"]);

    await table.type("18");
    await page.locator(".entry.last", { hasText: "dodge of" }).waitFor();
    const verbs = table.terminal("log 3").entries.map(({ command }) => command.split(" ")[0]);
    assert.deepEqual(verbs, ["hit", "prone", "dodge"]);
    await phone.locator("#queue li").waitFor({ state: "detached" });
  }, REFUSALS),
);

test(
  "a shot that waited is not fired at someone who has died meanwhile",
  atTable(async (table) => {
    const phone = await heldUp(table, `attack "${BO}" h1 -r attack=20 -r resistance=2`);
    await tap(phone, "Attack");
    await table.type("24");
    await phone.locator("#notice", { hasText: `${SQUAD} 1 is killed by now` }).waitFor();
    assert.equal(table.terminal(`show "${RHEA}"`).actions_taken, 0);
  }, REFUSALS),
);

test(
  "a tap from an earlier round is dropped, with a word",
  atTable(async (table) => {
    const phone = await heldUp(table);
    const link = phone.url();
    await tap(phone, "Go prone");
    await phone.goto("about:blank");
    await table.stage("cancel", "next round");
    await phone.goto(link);
    await phone.locator("#notice", { hasText: "“Go prone” no longer waits" }).waitFor();
    assert.equal(table.terminal(`show "${RHEA}"`).prone, false);
  }, REFUSALS),
);

test(
  "the buttons stay under the thumb while others act, and a phone says when another campaign is open",
  atTable(async (table, page) => {
    const phone = await heldUp(table);
    const places = () =>
      phone.locator("#deeds button:visible").evaluateAll((all) => all.slice(0, 9).map((one) => one.offsetTop));
    const before = await places();
    await table.stage("cancel", "next", `attack h1-6 "${BO}"`, `attack "${HEROES[2]}" h1 -r attack=30 -r damage=40`);
    await phone.locator("#latest", { hasText: "killed" }).waitFor();
    assert.deepEqual(await places(), before);

    await table.click("#top [data-dialog=campaigns]");
    await page.fill("#new-campaign input", "Second");
    await table.click("#new-campaign button");
    await phone.getByText("Your link is still good").waitFor();
    await table.click("#top [data-dialog=campaigns]");
    await table.click("[data-switch=campaign]");
    await phone.locator("#standing").waitFor();
  }, REFUSALS),
);
