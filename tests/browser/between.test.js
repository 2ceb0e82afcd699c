// The jobs between the fights, by mouse.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { FOUR_AND_SIX, HEROES, SQUAD } from "./cast.js";
import { atTable } from "./table.js";

const [RHEA, BO, KAY] = HEROES;
const REFUSALS = { expected: /422/ };

test(
  "a scene is prepared, edited and simulated from afar, and going there asks before it ends the fight",
  atTable(async (table, page) => {
    await table.stage(...FOUR_AND_SIX, "fight start --first heroes");
    await table.click("[data-dialog=scenes]");
    await page.getByLabel("A new scene").fill("The Vault");
    await table.click("button:text('Prepare it')");
    await table.click("button:text('+ Add here')");
    await page.fill("#block", "Warden: All stats are 2D. Blaster pistol (4D).");
    await page.fill("#import [name='--count']", "3");
    await table.click("#import .primary");

    await table.click("dialog button:text('Sheet for all')");
    await page.fill("dialog [name='strength=']", "4D");
    await table.click("dialog [aria-label=Close]");
    await table.click("button:text('Simulate')");
    await page.locator(".sim-result", { hasText: "won" }).waitFor();
    const { scene, participants } = table.terminal("show");
    const wardens = participants.filter(({ group }) => group === "Warden");
    assert.equal(scene, "Opening");
    assert.deepEqual(
      wardens.map(({ scene, attributes }) => [scene, attributes.strength]),
      Array(3).fill(["The Vault", "4D"]),
    );

    await table.click("dialog button:text('Go there')");
    assert.match(await table.text("#ask p"), /ends the fight/);
    await table.confirm("Cancel");
    assert.equal(table.terminal("show").round, 1);
    await table.click("dialog button:text('Go there')");
    await table.confirm("Do it anyway");
    await page.locator(".pick[data-actor=Warden]").waitFor();
    assert.equal(await page.locator("dialog").count(), 0);
  }, REFUSALS),
);

test(
  "a campaign is renamed, its party is printed alone, and another is deleted",
  atTable(async (table, page) => {
    await table.stage(...FOUR_AND_SIX);
    await table.click("#top [data-dialog=campaigns]");
    const print = "dialog button:text('To print') >> nth=0";
    const [file] = await Promise.all([page.waitForEvent("download"), table.click(print)]);
    const printed = readFileSync(await file.path(), "utf8");
    assert.deepEqual([printed.includes(RHEA), printed.includes(SQUAD)], [true, false]);

    await page.fill("#rename-campaign input", "a/b");
    await table.click("#rename-campaign button");
    assert.ok(await page.getAttribute("#rename-campaign", "data-mistake"));
    await page.fill("#rename-campaign input", "Salt Roads");
    await table.click("#rename-campaign button");
    assert.equal(await table.text("#top [data-dialog=campaigns]"), "Salt Roads");
    assert.equal(table.terminal("show").participants.length, 10);

    await table.click("#top [data-dialog=campaigns]");
    await page.fill("#new-campaign input", "Second");
    await table.click("#new-campaign button");
    await table.click("#top [data-dialog=campaigns]");
    await table.click("[aria-label='Delete Salt Roads']");
    await table.confirm("Delete");
    await page.locator("[data-switch]").waitFor({ state: "detached" });
    assert.ok(existsSync(join(table.home, "wilddie", "deleted", "Salt Roads 1.wilddie")));
  }, REFUSALS),
);

test(
  "the dying come first in Recovery, the helper can be chosen, and Enter alone lets nobody die",
  atTable(async (table, page) => {
    await table.stage(...FOUR_AND_SIX, "set h1 first-aid=9D", `set "${RHEA}" status=wounded`);
    await table.stage(`set "${BO}" status=mortally-wounded`);
    await table.click("#tabs [data-view=recovery]");
    assert.deepEqual(await page.locator(".casualty h3").allInnerTexts(), [BO, RHEA]);
    assert.doesNotMatch((await page.locator(".remedies").allInnerTexts()).join(), new RegExp(SQUAD));
    await page.getByLabel("Who helps").selectOption(KAY);
    await page.locator(".remedies li", { hasText: `${KAY}: first aid 4D against 15` }).waitFor();

    await table.click(".casualty button:text('Bacta') >> nth=0");
    assert.match(await table.text("#ask p"), /likely to make things worse: .*killed/);
    await table.confirm("Cancel");

    await table.stage(`stabilize "${KAY}" "${BO}" -r first-aid=20`);
    await table.click("[data-dialog=wait]");
    await table.click("dialog button:text('A week')");
    assert.match(await table.text("#question-text"), /After 1 h, .* may die/);
    await table.press("Enter");
    const { time, pending } = table.terminal("show");
    assert.deepEqual([time, pending ?? null], [0, null]);
  }),
);

test(
  "in a chase the gunner takes over from a fallen pilot, and a click on the track changes the terrain there",
  atTable(async (table, page) => {
    await table.click("button:text('Play the sample chase')");
    await table.stage("set Tam status=incapacitated");
    assert.match(await table.row("Skiff"), /nobody is steering/);
    await table.click("#next");
    assert.match(await table.text("#ask p"), /Nobody is steering Skiff, which may crash with Tam aboard/);
    await table.confirm("Cancel");
    await table.click("#chase button:text('Odile takes the controls')");
    assert.match(await table.row("Odile"), /pilot of Skiff/);

    // Whoever is left behind has no range from the chase, and so is not among the one-click targets.
    await table.stage("add character Bystander");
    await table.click("#chase .pick[data-actor=Odile]");
    assert.deepEqual(await page.locator(".target > span > b").allInnerTexts(), ["Tollrider 1", "Tollrider 2"]);

    await page.locator(".track").click();
    await page.locator("#chase-terrain select").selectOption("heroic");
    const from = Number(await page.inputValue("#chase-terrain [data-from]"));
    await table.click("#chase-terrain button");
    const { course } = table.terminal("show").chase;
    assert.equal(course.find((stretch) => stretch.from === from).terrain, "heroic");
    assert.ok(from > 120 && course.length === 5);
  }, REFUSALS),
);

test(
  "grenades from the stock list are counted, one for each that is given",
  atTable(async (table, page) => {
    await table.stage("add character Rhea --pc");
    await table.click(".pick[data-actor=Rhea]");
    await table.click("#panel button:text-is('Sheet')");
    for (const label of ["stun grenade (6D/5D/3D/2D)", "stun grenade (6D/5D/3D/2D)", "blaster rifle (5D)"]) {
      await page.getByLabel("From the stock list").selectOption({ label });
      await table.click("#give button");
    }
    const carried = table.terminal("show Rhea").weapons.map(({ name, count }) => [name, count]);
    assert.deepEqual(carried, [
      ["stun grenade", 2],
      ["blaster rifle", null],
    ]);
  }),
);

test(
  "grenades that a group is given are counted for those who had none",
  atTable(async (table, page) => {
    await table.stage("add character Sentry --count 2", 'give "Sentry 1" "stun grenade" count=2');
    await table.click(".pick[data-actor=Sentry]");
    await table.click("#panel button:text-is('Sheet for all')");
    await page.getByLabel("From the stock list").selectOption({ label: "stun grenade (6D/5D/3D/2D)" });
    await table.click("#give button");
    const counts = table.terminal("show").participants.map(({ weapons }) => weapons[0].count);
    assert.deepEqual(counts, [3, 1]);
  }),
);

test(
  "what has no list price is bought at the cost that the GM types",
  atTable(async (table, page) => {
    await table.stage("add character Rhea credits=500 --pc");
    await table.click(".pick[data-actor=Rhea]");
    await table.click("#panel button:text-is('Sheet')");
    const [stock, other] = [page.locator("#give"), page.locator("#keep")];
    await stock.getByLabel("From the stock list").selectOption({ label: "grenade (5D/4D/3D/2D)" });
    await stock.getByLabel("Paid by").selectOption("Rhea");
    await table.click("#give button");
    await page.getByText("That has no list price, so say what it costs.").first().waitFor();
    await stock.getByLabel("Cost each").fill("200");
    await table.click("#give button");

    await other.getByLabel("Other gear").fill("rope");
    await other.getByLabel("Cost each").fill("15");
    await table.click("#keep button");
    await page.getByText("Say who pays that cost.").first().waitFor();
    await other.getByLabel("Paid by").selectOption("Rhea");
    await table.click("#keep button");

    // Neither the payer nor the cost is left over for the next gift.
    await table.click("#give button");
    const { credits, weapons, gear } = table.terminal("show Rhea");
    assert.deepEqual([credits, weapons[0].count, gear], [285, 2, ["rope"]]);
  }, REFUSALS),
);

test(
  "the top bar names every hero whose life is in peril",
  atTable(async (table) => {
    await table.stage("add character Rhea --pc", "add character Bo --pc", "add character Kay --pc");
    await table.stage("set Rhea,Kay status=mortally-wounded");
    assert.match(await table.text("#top .due"), /^Rhea: .*Also in peril: Kay$/);
  }),
);
