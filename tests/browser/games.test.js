import assert from "node:assert/strict";
import { test } from "node:test";

import { LAN, atTable } from "./table.js";
import { enter, tap } from "./taps.js";

const STAR_WARS = /STR\b|Force|blaster|droid|medpac|bacta|lightsaber|credits|Technical|Dexterity/i;

test(
  "a new table chooses Fantasy with Body Points, and a wizard on a phone burns a bandit",
  atTable(
    async (table, page) => {
      await table.click(".games button:has-text('OpenD6 Fantasy')");
      await table.click(".harm button:text('Body Points')");
      await table.assertAccessible();
      await table.click("button:text('Play the sample fight')");
      await table.type("set Bandit body-points=30");
      const left = (name) => table.terminal(`show "${name}"`).body_points.left;

      const perrin = await table.phoneOf("Old Perrin");
      await perrin.getByLabel("I throw real dice").check();
      table.terminal("fight start -r Perrin.initiative=90");
      await perrin.getByText("Your turn").waitFor();
      await perrin.locator("summary", { hasText: "Spells" }).tap();
      const dart = perrin.locator(".power", { hasText: "Ember dart" });
      await dart.locator("summary").tap();
      const target = await dart.locator("[name=target]").inputValue();
      assert.match(target, /Bandit|Boar/);
      const before = left(target);
      await dart.getByLabel("Spend a Fate Point on it").check();
      await tap(perrin, "Cast", dart);
      await enter(perrin, "10D", "31");
      if (await perrin.locator("#question-text").isVisible()) await enter(perrin, "damage", "12");
      await page.locator("#roster", { hasText: `${left(target)}/` }).waitFor();
      assert.ok(left(target) < before);
      assert.equal(table.terminal("show Perrin").force_points, 0);
      assert.doesNotMatch(await perrin.locator("#phone").innerText(), STAR_WARS);
      assert.doesNotMatch(await perrin.locator("#figures").innerText(), /Body Points/);

      await table.click(".pick[data-actor='Maud of Ashby']");
      assert.doesNotMatch(await page.locator("#panel").innerText(), STAR_WARS);
      await table.type("undo");
      assert.equal(left(target), before);

      await table.click(".pick[data-actor='Old Perrin']");
      await table.click("#panel summary:has-text('Spells')");
      await table.click("button:text('Define a spell…')");
      assert.doesNotMatch(await page.locator("#power").innerText(), STAR_WARS);
      await page.locator("#power").getByLabel("Name").fill("Frost bite");
      await page.locator("#power").locator("[name='damage=']").selectOption("energy");
      await page.locator("#power").getByLabel("Its dice", { exact: true }).fill("3D");
      await table.click("#power button.primary");
      await perrin.locator(".power", { hasText: "Frost bite" }).waitFor({ state: "attached" });
    },
    { flags: LAN },
  ),
);

test(
  "a block from another game says which, and is still there after the switch",
  atTable(async (table, page) => {
    await table.click("button:text('Paste a stat block')");
    await page.locator("#block").fill("Gate Keeper\nMight 3D, Agility 2D+1, Wit 2D, Charm 1D\nSkills: Sword 4D");
    await table.click("#preview button:text('Play Minimal OpenD6 instead')");
    await table.confirm("Switch");
    await page.locator("#preview .other-game").waitFor({ state: "detached" });
    await table.click("#import button.primary");
    assert.equal(table.terminal("show Gate").static.soak, 9);
  }),
);
