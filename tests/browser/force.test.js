import assert from "node:assert/strict";
import { test } from "node:test";

import { LAN, atTable } from "./table.js";
import { enter, tap } from "./taps.js";

async function openPower(phone, name) {
  const power = phone.locator(".power", { has: phone.locator("summary", { hasText: name }) });
  if (!(await power.isVisible())) await phone.locator("summary", { hasText: "The Force" }).tap();
  await power.locator("summary").tap();
  return power;
}

test(
  "a Jedi on a phone duels a fallen one whom the GM plays by mouse",
  atTable(
    async (table, page) => {
      const logs = (text) => page.locator("#log").getByText(text).last().waitFor({ state: "attached" });
      await table.type(
        "add character Kay control=7D sense=6D alter=6D lightsaber=5D force-points=1 " +
          "power=lightsaber-combat,telekinesis,reduce-injury,concentration,affect-mind --pc",
      );
      await table.type("give Kay lightsaber");
      await table.type("add character Ulm control=40D sense=40D alter=40D turned=yes power=injure-kill --important");
      const kay = await table.phoneOf("Kay");
      await kay.getByLabel("I throw real dice").check();
      await table.type("fight start --first heroes");
      await kay.getByText("Your turn").waitFor();

      // The phone lists her own powers and no others, and she raises one with a roll a round.
      const combat = await openPower(kay, "Lightsaber combat");
      assert.equal(await kay.locator(".power").count(), 4);
      assert.match(await combat.textContent(), /\d+% in one round, \d+% with a roll a round/);
      await table.assertAccessible(kay);
      await combat.getByLabel("One roll a round").check();
      await tap(kay, "Raise", combat);
      await enter(kay, "control, 7D", "20");
      await table.type("next round");
      await kay.getByText("Round 2").first().waitFor();
      await tap(kay, "Go on with lightsaber combat");
      await enter(kay, "sense, 6D", "12");
      await logs("Kay keeps up lightsaber combat");

      // The GM sees the odds of a power that is on no sheet, and then strikes with one that is.
      await table.click(".pick[data-actor=Ulm]");
      await table.click("summary:text('The Force')");
      await table.click("button:text('Any other power…')");
      await page.getByRole("searchbox", { name: "Search" }).fill("lightning armor");
      await table.click("#all-powers li:visible button");
      await page.locator("#raise .what-if", { hasText: "With one roll a round" }).waitFor();
      await page.getByLabel("Proximity").selectOption("in-sight");
      await table.assertAccessible();
      for (const dialog of ["raise", "powers"]) await table.click(`dialog[id^=dialog-${dialog}] [aria-label=Close]`);
      await table.click("button:text('Injure/kill…')");
      await table.click("#raise .go button");
      await enter(kay, "rolls to oppose, 7D", "9");
      await logs("Ulm gains a Dark Side Point");

      // It kills her, but for a Force Point it is only a wound, and her concentration is gone.
      await tap(kay, "Raise reduce injury, for a Force Point");
      await enter(kay, "control", "31");
      await logs("Kay lives, with a lasting injury");
      await table.type("next round");
      await kay.getByText("Round 3").first().waitFor();
      const telekinesis = await openPower(kay, "Telekinesis");
      await telekinesis.getByLabel("Kilograms").fill("60");
      await telekinesis.getByLabel("Hurl it at").selectOption("Ulm");
      await tap(kay, "Raise", telekinesis);
      await enter(kay, "alter, 4D", "15");
      await enter(kay, "control, 5D", "14");
      await enter(kay, /damage to .*, 4D/, "70");
      await logs("Kay gains a Dark Side Point");
      assert.doesNotMatch(await kay.content(), /40D/);

      await table.type("fight end");
      await table.click("[data-dialog=scenes]");
      await table.click("summary:text('End the adventure')");
      await page.getByLabel("Kay spent 1 Force Point").selectOption("Kay=dramatic");
      await table.click("#adventure button");
      await logs("Kay rose to the moment, and gets 2 Force Points");
    },
    { flags: LAN },
  ),
);
