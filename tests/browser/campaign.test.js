import assert from "node:assert/strict";
import { test } from "node:test";

import { LAN, atTable } from "./table.js";
import { tap } from "./taps.js";

test(
  "from an empty campaign through two new characters, a prepared fight and the awards, to the next week",
  atTable(
    async (table, page) => {
      const close = () => table.click("dialog[open] [aria-label=Close]");
      await table.click("button:text('Players')");
      for (let player = 0; player < 2; player++) await table.click("button:text('Invite a new player')");
      const links = await page.locator(".invites a.button").evaluateAll((all) => all.map((link) => link.href));
      const [first, second] = [await table.phone(links[0]), await table.phone(links[1])];

      // One takes a template as it is, and her draft outlives a reload.
      await tap(first, "Soldier");
      await first.reload();
      await first.getByRole("button", { name: "Drop blaster rifle" }).waitFor();
      await table.assertAccessible(first);
      await first.getByLabel("Name").fill("Ysabeau Marchetti-Okonkwo");
      await tap(first, "Send it to the GM");
      await first.getByText("The GM has your character").waitFor();

      // The other goes over his budget, is sent back, and gets the limit waived the second time.
      await tap(second, "Scout");
      await second.getByLabel("Name").fill("Tam");
      await second.getByLabel("Strength", { exact: true }).selectOption("strength=4D");
      await second.getByText("The attributes are 1D over").waitFor();
      await tap(second, "Send it to the GM");
      await table.click(".applicants li:has-text('Tam') button >> visible=true >> nth=-1");
      await page.getByLabel("Or tell the player what to change").fill("Take a knife less");
      await table.click("#decline button");
      await second.getByText("The GM says: Take a knife less").waitFor();
      await tap(second, "Drop knife");
      await tap(second, "Send it to the GM");
      await table.click("dialog .applicants li:has-text('Tam') button");
      await table.assertAccessible();
      await table.click("button:text('Waive attribute dice')");
      await table.click("#finish");
      await table.click("dialog .applicants li:has-text('Ysabeau') button");
      await table.click("#finish");
      for (const phone of [first, second]) await phone.locator("#standing").waitFor();
      assert.equal(table.terminal("show Tam").attributes.strength, "4D");
      await close();

      // The GM prepares a fight without going there, and has it made fair.
      table.terminal("add character Docker weapon=4D blaster=4D --count 20 --scene Docks");
      await table.click("button:text('Prepare a scene')");
      await table.click("button:text('Look in')");
      await page.locator("#scene-note").getByLabel("New note").fill("The crane is rigged");
      await table.click("#scene-note button");
      await page.getByLabel("Until").fill("reinforcements");
      await page.getByLabel("How long").fill("10m");
      await table.click("#countdown-form button");
      await page.getByText("Tactics and trials").click();
      await page.getByLabel("Trials", { exact: true }).fill("300");
      await table.click("button:text('Propose')");
      await table.click(".proposal button");
      assert.ok(table.terminal("show").participants.length < 12);
      await table.click("dialog button:text('Go there')");
      assert.match(await table.text("#countdown"), /reinforcements in 10 min/);
      assert.doesNotMatch(await first.locator("#phone").textContent(), /reinforcements|crane/);

      table.terminal(
        "fight start --first heroes",
        "attack Ysabeau d1 -r attack=20 -r damage=30 -r resistance=3",
        "fight end",
      );
      await table.click("button:text('Close the evening…')");
      await page.getByLabel("Character Points").fill("6");
      await page.getByLabel("The adventure ends too").check();
      await table.click("#close-evening button.primary");
      await page.locator("#dialog-recap", { hasText: "reinforcements" }).waitFor();

      await first.getByText("Fell: Docker 1 (killed)").waitFor();
      await first.locator("summary", { hasText: "Roll a skill" }).tap();
      assert.ok(await first.locator("#recap[open]").isVisible(), "another drawer leaves the recap open");
      assert.doesNotMatch(await first.locator("#phone").textContent(), /reinforcements/);
      await table.run("wait 7d");
      await first.getByText("Day 8").first().waitFor();
      await first.locator("summary", { hasText: "Improve your character" }).tap();
      await tap(first, "Dodge 6D for 6");
      await first.getByText("raises dodge to 6D+1").first().waitFor();
      assert.equal(table.terminal("show Ysabeau").character_points, 5);

      // Next week, a new tab opens on the recap, and the log of that session can be searched.
      await page.evaluate(() => sessionStorage.clear());
      await page.reload();
      await page.locator("#dialog-recap", { hasText: "Scenes: Docks" }).waitFor();
      await table.click("button:text('Read its log')");
      await page.getByLabel("Words").fill("crane");
      await table.click("#history button");
      assert.equal(await page.locator("dialog article.entry").count(), 2);
    },
    { flags: LAN },
  ),
);

test(
  "the GM makes a mystic by mouse, keeps a template, and adds a species",
  atTable(async (table, page) => {
    await table.click("button:text('Make a character')");
    await table.click(".templates button:text('Mystic')");
    await table.click("#finish");
    await page.getByText("Give it a name first").waitFor();
    await page.getByLabel("Name", { exact: true }).fill("Hermit");
    await table.click("#keep-template");
    await page.locator(".templates button:text('Hermit')").waitFor();
    await page.getByText("Add a species to the library").click();
    await page.getByLabel("Its name").fill("Ogre");
    await page.locator("#species").getByLabel("Strength").fill("4D/6D");
    await table.click("#species button");
    await page.getByLabel("Species").selectOption("species=Ogre");
    await table.click("#finish");
    await page.locator("#roster", { hasText: "Hermit" }).waitFor();
    assert.equal(await page.locator("dialog[open]").count(), 0);
    const hermit = table.terminal("show Hermit");
    await table.click("button:text('Close the evening…')");
    await table.click("#close-evening button.primary");
    await page.locator("#dialog-recap").waitFor();
    assert.deepEqual([hermit.attributes.strength, hermit.skills.control, hermit.force_points], ["4D", "2D", 2]);
  }),
);

test(
  "verdicts on Force Points are sent only while the adventure's end is ticked, and samples keep out of a campaign",
  atTable(async (table, page) => {
    await table.stage("add character Rhea --pc");
    await table.click("#tabs [data-view=building]");
    assert.doesNotMatch(await table.text("#building"), /sample/);
    await table.click("#tabs [data-view='']");
    await table.click("button:text('Close the evening…')");
    await page.getByLabel("The adventure ends too").check();
    assert.ok(await page.getByLabel("Rhea spent").isVisible());
    // A form is cleared this way after any use, with no event from its fields.
    await page.locator("#close-evening").evaluate((form) => form.reset());
    assert.ok(await page.getByLabel("Rhea spent").isHidden());
    await table.click("#close-evening button.primary");
    await page.locator("#dialog-recap").waitFor();
  }),
);
