// The options that are folded away, each used without the command bar.

import assert from "node:assert/strict";
import { test } from "node:test";

import { atTable } from "./table.js";

/** Someone at the screen, who knows controls only by the words on them. */
function gm(table, page) {
  const shown = (locator) => locator.filter({ visible: true });
  return {
    pick: (name) => table.click(`.pick[data-actor=${JSON.stringify(name)}]`),
    aim: (name) => table.click(`.aim[data-target=${JSON.stringify(name)}]`),
    async open(...summaries) {
      for (const summary of summaries) await shown(page.locator("summary", { hasText: summary })).click();
    },
    /** `true` ticks a box. */
    async fill(form, values) {
      for (const [label, value] of Object.entries(values)) {
        const caption = page.locator(`:scope > span:text-is(${JSON.stringify(label)})`);
        const labelled = page.locator(`${form} label`).filter(value === true ? { hasText: label } : { has: caption });
        const field = shown(labelled).locator("input, select");
        if (value === true) await field.check();
        else if (await field.evaluate((control) => control.matches("select"))) await field.selectOption(value);
        else await field.fill(value);
      }
    },
    /** Sends a form, takes the default of every question, and gives the command that the log records. */
    async send(form, values = {}) {
      await this.fill(form, values);
      await table.click(`${form} button:not([type=button])`);
      assert.equal(await page.locator(".notice, [data-mistake]").count(), 0);
      while (await page.locator("#question-text").count()) await table.click(".question .primary");
      return page.locator(".entry.last footer code").textContent();
    },
  };
}

test(
  "a remedy takes the GM's own figures, and shows only the options that it has",
  atTable(async (table, page) => {
    const me = gm(table, page);
    const form = (who) => `#terms-${table.terminal(`show ${who}`).id}`;
    const unfold = (who) => table.click(`details:has(> ${form(who)}) > summary`);
    await table.stage(
      "add character Imre medicine=9D first-aid=9D droid-repair=9D cybernetics=9D",
      "add character Rhea status=wounded",
      "add droid Clamp value=4000 status=heavily-damaged --important",
      "add shard Quartz",
      "add mareen Fin copaxi-exoskeleton=9D suit=destroyed --important",
    );
    await table.click("[data-view=recovery]");

    await unfold("Rhea");
    const offered = () => page.locator(`${form("Rhea")} [data-if-taken] label:visible > span`).allInnerTexts();
    assert.deepEqual(await offered(), ["Difficulty", "Time", "Open only"]);
    await me.fill(form("Rhea"), { "Open only": "wound", Remedy: "surgery Imre Rhea" });
    assert.deepEqual(await offered(), ["Difficulty", "Time", "Cost"]);
    await table.assertAccessible();
    assert.equal(
      await me.send(form("Rhea"), { Difficulty: "0", Time: "3h", Cost: "120" }),
      "surgery Imre Rhea --difficulty 0 --time 3h --cost 120",
    );
    assert.equal(table.terminal("show Rhea").timers[0].seconds, 3 * 3600);
    assert.equal(table.terminal("recovery").spent, 120);

    await unfold("Clamp");
    assert.equal(
      await me.send(form("Clamp"), { Skill: "technical", Careful: true, Staged: true }),
      "repair Imre Clamp --skill technical --careful --staged",
    );

    await unfold("Fin");
    const suit = { Remedy: "build-suit Fin --steps 4", "Quirks accepted": "1", Careful: true, "Rent a habitat": true };
    assert.equal(await me.send(form("Fin"), suit), "build-suit Fin --steps 4 --quirks 1 --careful --habitat");

    await unfold("Quartz");
    const body = { Remedy: "install Imre Quartz", Difficulty: "0", "Another model": true };
    assert.equal(await me.send(form("Quartz"), body), "install Imre Quartz --difficulty 0 --other-model");
    table.terminal("wait --for Quartz");
    assert.equal(table.terminal("show Quartz").kind, "shard-droid");
  }),
);

test(
  "rest has the same prospects while the patient's armor is being repaired",
  atTable(async (table, page) => {
    const rests = () =>
      page.locator(".remedies li", { hasText: /^(Rest|Long rest|Heal while active)/ }).allInnerTexts();
    await table.stage(
      "add character Imre armor-repair=5D",
      "add character Rhea --important",
      "give Rhea blast vest",
      "hit Rhea 14 -r resistance=10",
    );
    await table.click("[data-view=recovery]");
    const before = await rests();
    assert.equal(before.length, 3);
    await table.click("button:text-is('Repair of armor')");
    assert.deepEqual(table.terminal("show Rhea").treatments, ["repair"]);
    assert.deepEqual(await rests(), before);
  }),
);

test(
  "seats, terrain, crashes and rams take their rare options",
  atTable(async (table, page) => {
    const me = gm(table, page);
    await table.stage(
      "add vehicle Skiff body=20D move=70 crew-skill=20D speed=cruising",
      "add vehicle Truck body=20D move=50 crew-skill=3D --side others",
      "add character Odile",
      "add character Bo strength=20D",
    );
    await me.pick("Odile");
    await me.open("Move, ride or fall", "Out of harm's way");
    assert.equal(await me.send("#put", { "In or on": "Skiff", "Unhurt unless": true }), "put Odile Skiff --safe");

    await me.pick("Skiff");
    await me.open(
      "Move, ride or fall",
      "Points and more",
      "Terrain and fatigue",
      "Into something soft",
      "Stop hard, at your own",
    );
    await table.assertAccessible();
    const leg = { Terrain: "heroic", "Terrain as a number": "7", "A failure strikes": "Bo" };
    assert.equal(await me.send("#move", leg), "move Skiff cruising 7 --into Bo");
    assert.equal(await me.send("#move", { Terrain: "easy" }), "move Skiff cruising easy");
    const { kmh } = table.terminal("speeds Skiff").speeds.find(({ speed }) => speed === "cruising");
    assert.match(await table.text("#travel"), new RegExp(`cruising, ${Math.round(kmh)} km/h`));
    assert.equal(await me.send("#land", { "Or a number": "3" }), "land Skiff --difficulty 3");
    const march = { For: "1m", "Fatigue, levels harder": "2" };
    assert.equal(await me.send("#travel", march), "travel Skiff cruising 1m --arduous 2");
    const crash = { Into: "Bo", At: "cautious", "It takes off the damage": "1D" };
    assert.equal(await me.send("#collide", crash), "collide Skiff Bo --speed cautious --give 1D");

    await me.open(/^Ram$/, "Maneuver, points and more");
    const ram = { Rams: "Truck", Speed: "cautious", "The target's reaction": "full", "Or your own adds": "3" };
    assert.equal(await me.send("#ram", ram), "ram Skiff Truck cautious --full-dodge --maneuver 3");
  }),
);

test(
  "checks, hits, attacks and gear take their rare options",
  atTable(async (table, page) => {
    const me = gm(table, page);
    await table.stage(
      "add character Kay strength=20D lightsaber=5D --side heroes --important",
      "give Kay lightsaber",
      "give Kay arm --cybernetic",
      "add mareen Fin --side heroes",
      "add character Guard blaster=4D command=9D weapon=1D strength=20D --count 3",
    );
    await me.pick("Kay");
    await me.open("Roll a skill", "Points, or an exact difficulty");
    assert.equal(await me.send("#check", { Skill: "lightsaber" }), "check Kay lightsaber moderate");
    assert.equal(
      await me.send("#check", { Skill: "lightsaber", "Difficulty as a number": "12" }),
      "check Kay lightsaber 12",
    );

    await me.open("Take damage", "Resistance and armor");
    await me.fill("#hit", { Scale: "death-star" });
    const blow = { "Damage, as a code or a total": "1", "Spares armor": true };
    assert.equal(await me.send("#hit", blow), "hit Kay 1 --scale death-star --uncovered");
    await table.click("button:text-is('Undo')");

    await table.click("#panel button:text('Sheet')");
    await me.open("Define or change a weapon", "Damage to a weapon");
    await table.assertAccessible();
    await me.send("#own-weapon", { "Its name, new or old": "zapper", Damage: "4D", Deals: "ion", Scale: "speeder" });
    await me.send("#part-status", { "Is now": "slightly-damaged" });
    const { weapons, cybernetics } = table.terminal("show Kay");
    assert.deepEqual([weapons[1].name, weapons[1].deals, weapons[1].scale], ["zapper", "ion", "speeder"]);
    assert.equal(cybernetics[0].status, "slightly-damaged");

    await table.press("Escape");
    await me.aim("Guard 1");
    await me.open("Points, smoke and more");
    const cut = {
      "Called shot at": { index: 1 },
      "The weapon's size": "small",
      "Control dice on a lightsaber's damage, or off it": "0D",
    };
    assert.match(await me.send("form[id^=shot-]", cut), /^attack Kay .* --at \S+ --size small --control 0D$/);
    await table.click("button:text-is('Undo')");

    await me.pick("Guard");
    await me.aim("Kay");
    await me.open("Combine fire");
    const volley = { "Combine under": "Guard 1", "Command difficulty": "easy", "Share on damage": "1D" };
    assert.match(await me.send("#combined", volley), /--leader "Guard 1" .* --command-difficulty easy --on-damage 1D$/);

    await table.type("show Fin");
    await page.locator("#stat-natural-resistance input").fill("2D");
    await table.press("Enter");
    assert.equal(table.last().command, "set Fin natural-resistance=2D");
  }),
);

test(
  "a section can pin someone, hold fixtures and be hit without burning; a door holds nobody",
  atTable(async (table, page) => {
    const me = gm(table, page);
    const main = () => table.terminal("show Inn/main");
    await table.stage("add structure Inn layout=cantina", "add character Bo demolitions=5D", "add character Juno");
    table.terminal("put Juno Inn/main");
    await table.click("[data-view=building]");
    await table.click("#building [data-actor='Inn/front door']");
    assert.doesNotMatch(await table.text("#panel"), /People and fixtures/);

    await table.click("#building [data-actor='Inn/main']");
    await me.open("People and fixtures", "Pin someone");
    await me.send("#pin", { "Is now": "destroyed" });
    assert.equal(table.terminal("show Juno").trapped, true);
    await me.send("#pin", { "Is now": "no" });
    assert.equal(table.terminal("show Juno").trapped, false);
    assert.equal(
      await me.send("#fixture", { "A fixture": "still", "Its body": "4D" }),
      "fixture Inn/main still --body 4D",
    );
    await table.assertAccessible();
    await table.click("button:text('Take away')");
    assert.deepEqual(main().fixtures, []);

    await me.open("Take damage");
    const blow = { "Damage, as a code or a total": "25", "No fire": true };
    await me.fill("#hit", { Scale: main().scale });
    assert.match(await me.send("#hit", blow), /^hit Inn\/main 25 .*--choose ignite=no/);
    assert.equal(main().fire, null);
    await table.click("button:text-is('Undo')");

    await me.open("Set a charge", "Scale, difficulty and more");
    const charge = { Fuse: "1m", Scale: "speeder", "Own difficulty": "9", "To breach": true };
    assert.equal(
      await me.send("form[id^=demolish-]", charge),
      "demolish Bo Inn/main --fuse 1m --scale speeder --difficulty 9 --breach",
    );
  }),
);

test(
  "a sheet gives a droid shields and turns km/h into a Move, and a check can be opposed",
  atTable(async (table, page) => {
    table.terminal("add droid Unit", "add vehicle Skiff", "add character Bo willpower=4D --side heroes");
    await table.type("show Unit");
    await page.getByRole("textbox", { name: "Shields" }).fill("1D");
    await table.press("Tab");
    assert.equal(table.terminal("show Unit").personal_shields, "1D");
    await table.press("Escape");

    await table.type("show Skiff");
    await page.getByLabel("A top speed as a Move").fill("288kmh");
    await table.click("button:text('Convert')");
    assert.match(await table.text("#dialog-notice"), /Move 100\n.*\ncruising: 100 m a round, 72 km\/h/);
    await table.press("Escape");

    await table.click(".pick[data-actor=Unit]");
    await table.click("summary:text('Roll a skill')");
    await table.click("summary:text('An opposed roll')");
    await page.locator("[name='--against']").selectOption("Bo");
    await page.locator("form:has([name='--against']) .primary").click();
    await table.settled();
    const { rolls } = table.terminal("log 1").entries[0];
    assert.deepEqual(rolls.map(({ who }) => who).sort(), ["Bo", "Unit"]);
  }),
);
