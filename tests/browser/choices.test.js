// What a control says is what it does, and what was chosen stays chosen.

import assert from "node:assert/strict";
import { test } from "node:test";

import { LAN, atTable } from "./table.js";

const SHOT = "form[id^=shot]";
const CREW = [
  "add vehicle Skiff weapon=6D maneuverability=1D move=100 body=30D --side heroes",
  "add character Bo weapon=3D vehicle-blasters=20D blaster=20D --pc",
  "add character Rhea piloting=5D dodge=3D --pc",
  "add character Thug weapon=4D strength=50D",
  "put Bo Skiff --as gunner",
  "put Rhea Skiff --as pilot",
];

async function aim(table, actor, target) {
  await table.click(`.pick[data-actor="${actor}"]`);
  await table.click(`.aim[data-target="${target}"]`);
}

const code = (entry, name) => entry.rolls.find((roll) => roll.name === name)?.code;

test(
  "a gunner fires the mounted gun or his pistol of the same name, whichever he picks",
  atTable(
    async (table, page) => {
      await table.stage(...CREW, "set Bo role=important");
      await aim(table, "Bo", "Thug");
      for (const [label, damage] of [
        ["blaster (6D, mounted)", "8D"],
        ["blaster (3D)", "3D"],
      ]) {
        await page.locator(`${SHOT} [name='--weapon']`).selectOption({ label });
        await table.click(`${SHOT} .primary`);
        assert.equal(code(table.last(), "damage"), damage);
      }

      table.terminal("set Bo role=pc");
      const bo = await table.phoneOf("Bo");
      await bo.getByLabel("With").selectOption({ label: "blaster (6D, mounted)" });
      await bo.getByRole("button", { name: "Attack", exact: true }).tap();
      await bo.getByText("Skiff shoots at Thug").first().waitFor();
      assert.equal(code(table.last(), "damage"), "8D");
    },
    { flags: LAN },
  ),
);

test(
  "a pilot's Dodge covers the vehicle, and a phone takes no total that a wild 1 rules out",
  atTable(
    async (table) => {
      await table.stage(...CREW, "fight start --first heroes");
      const rhea = await table.phoneOf("Rhea");
      await rhea.getByLabel("I throw real dice").check();
      await rhea.getByRole("button", { name: "Dodge with Skiff" }).tap();
      await rhea.getByLabel("My wild die showed 1").check();
      for (const [total, answer] of [
        ["900", "[data-mistake*='6D cannot come to 900']"],
        ["17", '#latest:has-text("dodge of 17")'],
      ]) {
        await rhea.getByLabel("The total of your real dice").fill(total);
        await rhea.getByRole("button", { name: "Roll or enter" }).tap();
        await rhea.locator(answer).waitFor();
      }
      assert.equal(table.terminal("show Skiff").dodge, 17);
    },
    { flags: LAN, expected: /422/ },
  ),
);

test(
  "a Jedi told to react parries, and deflects at the range that is picked",
  atTable(async (table, page) => {
    await table.stage(
      "add character Kay control=20D sense=20D lightsaber=20D --important --side heroes",
      "add character Thug weapon=4D strength=50D",
      "give Kay lightsaber",
      "raise Kay lightsaber-combat",
    );
    await aim(table, "Thug", "Kay");
    await table.click(`${SHOT} input[value=medium]`);
    await page.locator(SHOT).getByLabel("Reaction").selectOption({ label: "parry" });
    await table.click(`${SHOT} .primary`);
    assert.ok(code(table.last(), "parry"));

    await aim(table, "Kay", "Thug");
    await table.click("form[id^=deflect] .primary");
    assert.equal(table.last().rolls[0].difficulty, 15);
    await table.click("#top [data-line=undo]");
    await page.locator("form[id^=deflect]").getByLabel("Range").selectOption("long");
    await table.click("form[id^=deflect] .primary");
    assert.equal(table.last().rolls[0].difficulty, 20);
  }),
);

test(
  "typing yes at a question answers yes, wherever the keyboard is",
  atTable(async (table, page) => {
    await table.stage("add character Rhea --pc", "add character Thug weapon=4D");
    for (const isFocused of [true, false]) {
      await table.type("attack Thug Rhea");
      if (!isFocused) await page.locator("#entries").focus();
      await page.keyboard.type("yes");
      await table.press("Enter");
      assert.match(await table.text("#question-text"), /Rhea dodges/);
      await table.click(".question [data-line=cancel]");
    }
  }),
);

test(
  "Stun stays ticked from shot to shot and from target to target, and a Force Point does not",
  atTable(async (table, page) => {
    await table.stage(
      "add character Rhea weapon=4D fp=2 --important --side heroes",
      "add character Guard strength=50D --count 2",
    );
    await aim(table, "Rhea", "Guard 1");
    await page.locator(SHOT).getByLabel("Stun").check();
    await table.click(`${SHOT} summary`);
    await page.locator(SHOT).getByLabel("Force Point").check();
    await table.click(`${SHOT} .primary`);
    await table.click(`${SHOT} .primary`);
    assert.equal(table.last().command, 'attack Rhea "Guard 1" --weapon blaster --stun --range short');
    await table.click(".aim[data-target='Guard 2']");
    await table.click(`${SHOT} .primary`);
    assert.match(table.last().command, /"Guard 2" .*--stun/);
  }),
);

test(
  "a skill shows its cost before it is raised, and a name, a side or a scene cannot be emptied",
  atTable(async (table, page) => {
    await table.stage("add character Rhea blaster=4D swimming=3D cp=30 --pc");
    await table.type("show Rhea");
    await page.locator("#improve select").selectOption("dodge");
    await table.click("#improve button");
    await table.click("#rating-dodge button:text('+1 for 2')");
    assert.deepEqual(table.terminal("show Rhea").skills, { blaster: "4D", dodge: "2D+2", swimming: "3D" });

    for (const key of ["name", "side", "scene"]) {
      const field = page.locator(`dialog [name='${key}=']`);
      await field.fill(" ");
      await table.press("Enter");
      assert.match(await page.getAttribute(`#stat-${key}`, "data-mistake"), /^Fill in/);
      assert.equal(table.last().command, "improve Rhea dodge");
    }
  }),
);

test(
  "a correction to real dice asks for the dice that it adds, and for the whole roll when it takes some away",
  atTable(async (table, page) => {
    await table.stage("add character Thug search=4D", "check Thug search 20 -r check=12");
    await table.type("amend --bonus +1D");
    assert.match(await table.text("#question-text"), /the correction adds, 1D/);
    await page.keyboard.type("4");
    await table.press("Enter");
    assert.equal(table.last().rolls[0].total, 16);
    await table.type("amend --bonus -2D");
    assert.match(await table.text("#question-text"), /Thug rolls, 3D/);
    await page.keyboard.type("9");
    await table.press("Enter");
    assert.deepEqual(
      table.last().rolls.map(({ total }) => total),
      [9],
    );
  }),
);

test(
  "a group is picked apart from a loner of its name, and a comma in a name parts no volley",
  atTable(async (table, page) => {
    await table.stage(
      "add character Rhea strength=50D --important --side heroes",
      "add character Guard weapon=4D",
      "add character Guard weapon=4D --count 2",
      'add character "Guard, Elite" weapon=4D --count 3',
    );
    const shooters = () => table.last().text.flatMap((line) => /^(.*) shoots at/.exec(line)?.slice(1) ?? []);
    await aim(table, "group:Guard", "Rhea");
    assert.equal(await table.text("#panel h2"), "Guard");
    await table.click(`${SHOT} .primary`);
    assert.deepEqual(shooters(), ["Guard 1", "Guard 2"]);

    await aim(table, "Guard, Elite", "Rhea");
    await page.locator(SHOT).getByLabel("Guard, Elite 2 attacks").selectOption("holds back");
    await table.click(`${SHOT} .primary`);
    assert.deepEqual(shooters(), ["Guard, Elite 1", "Guard, Elite 3"]);
  }),
);

test(
  "a weapon that is used up says so",
  atTable(async (table) => {
    const armed = ["add character Bo", "give Bo dart damage=1D class=ranged count=1"];
    await table.stage(...armed, "add character Ana --pc", "attack Bo Ana -r attack=1");
    await table.click(".pick[data-actor=Bo]");
    assert.match(await table.text("#panel select[name='--weapon'] >> nth=0"), /dart.*none left/);
  }),
);
