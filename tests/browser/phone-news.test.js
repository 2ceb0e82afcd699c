// What a phone tells its player as play moves on.

import assert from "node:assert/strict";
import { test } from "node:test";

import { LAN, atTable } from "./table.js";
import { tap } from "./taps.js";

const YARD = [
  "add character Kay weapon=4D at=0,0 --pc",
  "add character Scout at=0,20 --pc",
  "add character Near at=10,0",
  "add character Far at=0,-12",
  "wall 20,-3 20,3",
];

test(
  "a refusal stays to be read when the news that outdates it comes right after",
  atTable(
    async (table) => {
      await table.stage(...YARD, "set Near at=30,0", "fight start --first heroes");
      const phone = await table.phoneOf("Kay");
      // However slow the machine, the refusal is new when the news comes.
      await phone.clock.setFixedTime(Date.now());
      await phone.getByLabel("Target", { exact: true }).selectOption("Near");
      await tap(phone, "Attack");
      await phone.locator(".notice", { hasText: "no line of fire" }).waitFor();
      await table.run("next round");
      await phone.locator("#when", { hasText: "Round 2" }).waitFor();
      assert.equal(await phone.locator(".notice").count(), 1);
    },
    { flags: LAN, expected: /422/ },
  ),
);

test(
  "a target who goes behind a wall gives way, unless the player picks them there, and old news is marked",
  atTable(
    async (table) => {
      await table.stage(...YARD, "fight start --first heroes");
      const phone = await table.phoneOf("Kay");
      const target = phone.getByLabel("Target", { exact: true });
      await target.selectOption("Near");
      await table.run("set Near at=30,0");
      await phone.locator("#attack option[value=Far]:checked").waitFor({ state: "attached" });

      await target.selectOption("Near");
      await table.run("go Kay 1,0", "next round");
      await phone.locator("#when", { hasText: "Round 2" }).waitFor();
      assert.equal(await target.inputValue(), "Near");
      assert.match(await phone.locator("#latest").innerText(), /Round 2[^]*Before that[^]*Kay moves/);
    },
    { flags: LAN },
  ),
);

test(
  "a phone hears that its building is ionized, and that a chase is level",
  atTable(
    async (table) => {
      await table.stage("add structure Inn scale=character", "add character Kay --pc", "put Kay Inn");
      const phone = await table.phoneOf("Kay");
      await table.run("hit Inn 12 -r resistance=10");
      await phone.locator("#latest", { hasText: "Inn is struck, and its systems falter" }).waitFor();
      await table.run("scene Road", "add character Thug", "chase Kay Thug");
      await phone.locator("#deeds", { hasText: "Thug is neck and neck" }).waitFor();
    },
    { flags: LAN },
  ),
);

test(
  "a gunner's phone turns from the grenade to the gun, and loses the pursuers who are left behind",
  atTable(
    async (table) => {
      await table.stage("sample adventure", "scene The Tide Road");
      const phone = await table.phoneOf("Hob Tarrow");
      const weapon = phone.getByLabel("With", { exact: true });
      await weapon.selectOption("Throw grenade");
      await phone.locator("#hand > summary").tap();
      await table.run("put Neve Sandpiper --as pilot", "put Hob Sandpiper --as gunner");
      await table.run("chase Sandpiper outriders --gap 900 --escape 400");
      await phone.locator("#when", { hasText: "Round 1" }).waitFor();
      assert.match(await weapon.inputValue(), /stern gun/);
      assert.equal(await phone.locator("#hand[open]").count(), 0);

      const [request] = await Promise.all([phone.waitForRequest("**/deeds"), tap(phone, "Attack")]);
      await table.run("next round");
      await phone.locator("#attack").waitFor({ state: "detached" });
      const { deed } = request.postDataJSON();
      const late = await phone.request.post(request.url(), {
        headers: await request.allHeaders(),
        data: { deed: { ...deed, act: { ...deed.act, target_was_down: true } }, key: "a-tap-that-came-late" },
      });
      assert.match(await late.text(), /Outrider 1 is out of reach/);
    },
    { flags: LAN, expected: /422/ },
  ),
);

test(
  "a phone offers first aid only to the hurt, and a parried bolt has a button of its own",
  atTable(
    async (table) => {
      await table.stage(
        "add character Kay control=9D sense=9D lightsaber=9D power=lightsaber-combat --pc",
        "give Kay lightsaber",
        "add character Bo armor=+1D/+1D --pc",
        "add character Cy status=wounded --pc",
        "add character Guard weapon=4D",
        "hit Bo 15 -r resistance=10",
        "heal Bo",
        "raise Kay lightsaber-combat -r control=30 -r sense=30",
      );
      const phone = await table.phoneOf("Kay");
      assert.match(JSON.stringify(await table.run("recovery Bo")), /armor/i);
      assert.deepEqual(await phone.locator("#help form > b").allTextContents(), ["Cy"]);

      await table.run("fight start --first foes", "attack Guard Kay --parry -r attack=11 -r parry=40");
      await tap(phone, "Send the bolt at this target");
      await table.page.locator(".entry.last", { hasText: /Kay .*bolt.* Guard/ }).waitFor();
    },
    { flags: LAN },
  ),
);

test(
  "a phone beside a building can grapple, and can still attack once the building has fallen in",
  atTable(
    async (table) => {
      await table.stage("sample adventure", "scene The Pump Station", "deploy Neve,Hob,Ishkari 3,-3", "fight start");
      const phone = await table.phoneOf("Neve Calloway");
      const weapons = phone.getByLabel("With", { exact: true });
      assert.match(await weapons.innerText(), /Grapple/);
      await table.run("set Pumphouse/main status=destroyed", "next round");
      await phone.locator("#when", { hasText: "Round 2" }).waitFor();
      assert.match(await weapons.innerText(), /blaster[^]*Grapple/);
    },
    { flags: LAN },
  ),
);
