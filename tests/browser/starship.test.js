import assert from "node:assert/strict";
import { test } from "node:test";

import { LAN, atTable } from "./table.js";
import { enter, tap } from "./taps.js";

test(
  "three phones crew a freighter against four fighters, break out of a tractor beam and jump",
  atTable(
    async (table, page) => {
      await table.click("button:text('Play the sample in space')");
      const crew = [];
      for (const name of ["Sefa", "Dunmore", "Pell"]) crew.push(await table.phoneOf(name));
      const [pilot, gunner, operator] = crew;
      const logs = (text) => page.locator("#log").getByText(text).last().waitFor({ state: "attached" });
      for (const phone of crew) await phone.getByLabel("I throw real dice").check();
      await table.type("fight start --first heroes");

      // Each phone has its own station's controls, and no other's.
      const has = async (name) => Promise.all(crew.map((one) => one.getByRole("button", { name }).isVisible()));
      await pilot.getByText("Your turn").waitFor();
      assert.deepEqual(await has(/^Cruising/), [true, false, false]);
      assert.deepEqual(await has(/^Attack/), [false, true, false]);
      assert.deepEqual(await has(/^Shields: Back/), [false, false, true]);

      // The navigator's station is empty, so it falls to the pilot. Everyone sees the countdown.
      await pilot.locator("summary", { hasText: "Jump to hyperspace" }).tap();
      await tap(pilot, "Plot the jump");
      await enter(pilot, "astrogation", "19");
      for (const phone of crew) await phone.locator("#when").getByText("Marigold jumps in 12 rounds").waitFor();

      await tap(gunner, "Attack");
      await enter(gunner, "attacks, 7D+2", "30");
      await enter(gunner, /rolls damage to .*, 5D/, "60");
      await logs("Wasp 1 is destroyed");
      await tap(operator, /^Shields: Back/);
      await enter(operator, "shields", "17");
      await operator.locator("#deeds .arc.back.up", { hasText: "2D" }).waitFor();
      const border = await operator
        .locator("#deeds button.arc.front")
        .evaluate((one) => getComputedStyle(one).borderStyle);
      assert.equal(border, "dashed", "the shields are up for this round");
      await table.assertAccessible(operator);

      // The three fighters that are left fire in one step, into the shields.
      await table.click(".pick[data-actor=Wasp]");
      await page.getByRole("radio", { name: "Back" }).first().check();
      await table.click("form[id^=shot] .go button");
      await tap(pilot, "No");
      await logs(/Wasp 4 shoots at Marigold.*from the back/);
      assert.match(await page.locator("#log").textContent(), /resistance\s*6D\+2/);

      // Nobody has seen the cutter until it catches them.
      await table.type("set Marigold status=undamaged");
      assert.doesNotMatch(await gunner.content(), /Cutter/);
      await table.type("next round");
      await table.type(
        "attack Customs Marigold --choose react=no --no-shields -r attack=25 -r damage=24 -r resistance=9",
      );
      await gunner.getByLabel("Ship", { exact: true }).check();
      await gunner.locator("#ship").getByText("Held by Customs Cutter").waitFor();
      await table.assertAccessible(gunner);
      await table.assertAccessible();

      // A first struggle is lost, and costs a Move. The second is won.
      await table.type("escape Marigold -r damage=20 -r resistance=15");
      await gunner.locator("#ship").getByText("high at most").waitFor();
      await table.type("next round");
      await pilot.locator("#when").getByText("Round 3").waitFor();
      await tap(pilot, "Break free");
      await enter(pilot, "Sefa rolls the hull", "60");
      await logs("Marigold breaks free");
      await gunner.locator("#ship").getByText("Held by").waitFor({ state: "detached" });

      await table.type("wait 50s");
      for (const phone of crew) await phone.locator("#when").getByText("Marigold arrives in 1 d 4 h").waitFor();
      await logs("The fight is over");
      await table.click(".pick[data-actor=Marigold]");
      await table.click("button:text('Wait until Marigold arrives')");
      await logs("Marigold comes out of hyperspace");
      assert.equal(table.terminal("show").time, 60 + 28 * 3600);
    },
    { flags: LAN },
  ),
);
