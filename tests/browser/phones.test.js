import assert from "node:assert/strict";
import { test } from "node:test";

import { LAN, atTable } from "./table.js";
import { enter, tap } from "./taps.js";

const CAST = [
  "add character Rhea blaster=5D dodge=4D strength=3D weapon=4D character-points=3 --pc",
  "add character Bo blaster=4D strength=3D weapon=4D --pc",
  "add character Guard blaster=4D weapon=4D strength=+1 --count 2",
  "add character Sniper blaster=6D weapon=5D --hidden",
];

async function invite(table, page) {
  table.terminal(...CAST);
  await page.locator(".pick[data-actor=Rhea]").waitFor();
  await table.click("[data-dialog=players]");
  await table.click("[data-line=invite]");
  const link = (name) => page.locator(".invites li", { hasText: name }).getByRole("link").getAttribute("href");
  const [rhea, bo, tv] = [await link("Rhea"), await link("Bo"), await link("table view")];
  return { rhea: await table.phone(rhea), bo: await table.phone(bo), tv: await table.visit(tv) };
}

test(
  "a GM and two phones play a round",
  atTable(
    async (table, page) => {
      const { rhea, bo, tv } = await invite(table, page);
      await page.locator(".invites summary").first().click();
      assert.ok(await page.getByRole("img", { name: "The link for Rhea" }).isVisible());
      await table.assertAccessible();
      await table.press("Escape");
      await table.type("fight start --first heroes");
      await rhea.getByText("Your turn").waitFor();
      assert.doesNotMatch(await tv.content(), /Sniper/);

      // Rhea throws real dice. Bo taps while the table waits for her, and both count.
      await rhea.getByLabel("I throw real dice").check();
      await tap(rhea, "Attack");
      await bo.getByText("Waiting for Rhea").waitFor();
      await bo.getByLabel("Target").selectOption("Guard 2");
      await tap(bo, "Attack");
      await bo.getByRole("button", { name: "Take it back" }).waitFor();
      await table.assertAccessible(rhea);
      await enter(rhea, "Rhea attacks, 5D", "22");
      await enter(rhea, "Rhea rolls damage to Guard 1, 4D", "40");
      await page.locator("#log").getByText("Bo shoots at Guard 2").waitFor();
      assert.match(await table.text("#log"), /attack Bo .* # from a phone, out of turn/);
      assert.match(await table.row("Guard 1"), /killed/);
      await tv.getByRole("main").getByText("Guard 1 is killed.").waitFor();

      // The sniper gives herself away. Rhea answers on her phone, and spends a point on what she rolled.
      await table.type("attack Sniper Rhea -r attack=20 -r damage=15");
      await tap(rhea, "Yes");
      await enter(rhea, "Rhea dodges", "9");
      await enter(rhea, "Rhea resists", "10");
      await rhea.locator("#standing").getByText("wounded", { exact: true }).waitFor();
      await tv.locator("#figures").getByText("Sniper").waitFor();
      await tap(rhea, "Spend a point on dodge");
      await enter(rhea, "Character Points", "12");
      await rhea.locator("#latest").getByText("Sniper misses.").waitFor();
      assert.equal(table.terminal("show Rhea").character_points, 2);

      // The GM can answer for anyone.
      await table.type("attack Sniper Bo -r attack=1");
      await bo.locator("#question-text").waitFor();
      await table.press("Enter");
      await bo.locator("#latest", { hasText: /Sniper shoots at Bo.*Sniper misses/ }).waitFor();
      await table.type("next round");
      await bo.locator("#when").getByText("Round 2").waitFor();
      await table.assertAccessible(bo);
      await table.assertAccessible(tv);
      assert.equal(await bo.evaluate(() => document.documentElement.scrollWidth), 360);
    },
    { flags: LAN },
  ),
);

test(
  "the GM hides and reveals a side at once, and a revoked phone goes blank",
  atTable(
    async (table, page) => {
      const { rhea, bo } = await invite(table, page);
      await rhea.getByLabel("Table", { exact: true }).check();
      await table.click("[data-line='reveal foes']");
      await rhea.locator("#figures").getByText("Sniper").waitFor();
      await table.click("[data-line='hide foes']");
      await rhea.locator("#figures").getByText("foes").waitFor({ state: "detached" });

      await table.click("[data-line='revoke Bo']");
      await bo.getByText("does not work any more").waitFor();
      assert.doesNotMatch(await bo.content(), /Rhea/);
    },
    { flags: LAN, expected: /403/ },
  ),
);

test(
  "a phone's question leaves the GM's keyboard alone, and a pilot sees what each speed takes",
  atTable(
    async (table, page) => {
      const { rhea, bo } = await invite(table, page);
      await table.press("Escape");
      await table.click(".pick[data-actor='Guard 1']");
      await table.click(".aim[data-target=Bo]");
      await rhea.getByLabel("I throw real dice").check();
      await rhea.getByText("Roll a skill").tap();
      await rhea.getByRole("button", { name: "Dodge 4D" }).tap();
      await page.locator(".question").waitFor();
      await table.press("Enter");
      assert.match(await table.text("#notice"), /A question is open/);
      await enter(rhea, "Rhea rolls", "12");
      await page.locator(".notice").waitFor({ state: "detached" });

      table.terminal("add vehicle Skiff move=100 --side heroes", "chase Skiff g1 --speed cruising --terrain moderate");
      await table.click("[data-view=chase]");
      await page.getByLabel("Who takes the controls").selectOption("Rhea");
      await table.click("button:text-is('Seat')");
      await rhea.getByRole("button", { name: "High 200 m · needs 15" }).waitFor();
      assert.equal(await rhea.getByRole("button", { name: "Stopped" }).count(), 1);
      table.terminal("move g1 cruising -r move=30");
      await bo.locator("#latest").getByText("Guard 1 moves at cruising speed.").waitFor();
      assert.equal(await bo.locator(".paces:visible").count(), 0);
    },
    { flags: LAN, expected: /409/ },
  ),
);

test(
  "a phone greys its attack for a target who is out of reach, and for stun with a weapon that has none",
  atTable(
    async (table) => {
      await table.stage(
        "add character Kay at=0,0 --pc",
        "give Kay lightsaber",
        "add character Near at=1,0",
        "add character Far at=9,0",
        "fight start --first heroes",
      );
      const phone = await table.phoneOf("Kay");
      const border = () => phone.locator("#attack > button").evaluate((one) => getComputedStyle(one).borderStyle);
      for (const [target, style] of Object.entries({ Far: "dashed", Near: "solid" })) {
        await phone.getByLabel("Target", { exact: true }).selectOption(target);
        assert.equal(await border(), style, target);
      }
      await phone.getByLabel("Stun").check();
      assert.equal(await border(), "dashed");
    },
    { flags: LAN },
  ),
);

test(
  "a phone aims at a foe in full cover before its own walls, and its refusal stays behind in that scene",
  atTable(
    async (table) => {
      await table.stage(
        "add structure Inn layout=cantina at=0,0",
        "add character Kay weapon=4D at=2,2 --pc",
        "add character Scout at=-20,-20 --pc",
        "add character Raider at=-20,-10",
        "fight start --first heroes",
      );
      const phone = await table.phoneOf("Kay");
      const target = phone.getByLabel("Target", { exact: true });
      assert.equal(await target.inputValue(), "Raider");
      assert.match(await target.innerText(), /full cover[^]*Inn/);
      await tap(phone, "Attack");
      await phone.locator(".notice", { hasText: "no line of fire" }).waitFor();
      await table.run("scene Docks");
      await phone.locator(".notice").waitFor({ state: "detached" });
    },
    { flags: LAN, expected: /422/ },
  ),
);

test(
  "a phone pays a stranger, shows the newest news first, and gives a power's chance only for its usual terms",
  atTable(
    async (table) => {
      await table.stage(
        "add character Kay alter=3D strength=9D credits=100 power=telekinesis --pc",
        "add character Broker weapon=2D --count 2",
      );
      const phone = await table.phoneOf("Kay");
      await phone.locator("summary", { hasText: "Hand something over" }).tap();
      await phone.locator("#hand [name=credits]").fill("40");
      await tap(phone, "Pay");
      await phone.locator("#latest", { hasText: "pays 40 credits" }).waitFor();
      assert.equal((await table.run("show b1")).credits, 40);

      await table.stage(
        "fight start --first foes",
        "attack b1 Kay -r attack=1",
        "next round",
        "attack b1 b2 -r attack=1",
      );
      await phone.locator("#latest > :first-child", { hasText: "at Broker 2" }).waitFor();

      await phone.locator("#force > summary").tap();
      await phone.locator(".power > summary").tap();
      const chance = phone.locator(".power > summary .usual-chance");
      assert.match(await chance.innerText(), /\d%/);
      await phone.getByLabel("Kilograms").fill("900");
      await chance.waitFor({ state: "hidden" });
      await phone.getByLabel("Kilograms").fill("");
      await chance.waitFor();
    },
    { flags: LAN },
  ),
);

test(
  "a phone greys each skill that has no dice left, and still rolls the others",
  atTable(
    async (table) => {
      await table.stage("add character Rhea dexterity=1D knowledge=1D perception=1D strength=4D status=wounded --pc");
      const phone = await table.phoneOf("Rhea");
      await phone.locator("summary", { hasText: "Roll a skill" }).tap();
      const looks = (name) => phone.getByRole("button", { name }).evaluate((one) => getComputedStyle(one).borderStyle);
      assert.deepEqual([await looks(/^Knowledge/), await looks(/^Strength/)], ["dashed", "solid"]);
      await phone.locator("#other-skill").selectOption("languages");
      assert.equal(await looks(/^Roll$/), "dashed");
      await phone.locator("#other-skill").selectOption("lifting");
      assert.equal(await looks(/^Roll$/), "solid");
      await phone.getByRole("button", { name: /^Strength/ }).tap();
      await phone.locator("#latest", { hasText: "rolls strength" }).waitFor();
    },
    { flags: LAN },
  ),
);

test(
  "a phone greys the powers of someone who is out of the fight, with a target or without",
  atTable(
    async (table) => {
      await table.stage("add character Kay control=5D sense=5D alter=5D --pc", "add character Thug");
      await table.stage("set Kay power=telekinesis power=injure/kill", "fight start --first heroes");
      const phone = await table.phoneOf("Kay");
      const looks = () =>
        phone.locator(".power .primary").evaluateAll((all) => all.map((one) => getComputedStyle(one).borderStyle));
      assert.deepEqual(await looks(), ["solid", "solid"]);
      await table.stage("out Kay");
      await phone.getByText("Kay is out of the fight").first().waitFor();
      assert.deepEqual(await looks(), ["dashed", "dashed"]);
    },
    { flags: LAN },
  ),
);
