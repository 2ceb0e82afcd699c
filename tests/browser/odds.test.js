import assert from "node:assert/strict";

import { inBothEditions } from "./editions.js";

inBothEditions("the Odds view says how dangerous a fight is, and charts a roll and a hit", async (table, page) => {
  await table.click("button:text('Play the sample fight')");
  await table.click("[data-view=odds]");
  await table.click("summary:text('Tactics and trials')");
  await page.getByLabel("Trials", { exact: true }).fill("100");
  await page.getByLabel("Vary").selectOption("1 to 12 of Guard");
  await table.click("button:text('Simulate')");
  await page.locator(".sim-result .chance").waitFor();
  assert.match(await table.text(".sim-result"), /for heroes: \d+% won[^]*1 Guard to 12 Guards[^]*Rhea[^]*100 trials/);
  assert.equal(await page.locator(".sim-result .chart").first().locator("rect").count(), 12);

  // The same scene gets the same verdict, and another scene has none yet.
  const verdict = await table.text(".sim-result");
  await table.click("button:text('Simulate')");
  await page.locator(".sim-result .chance").waitFor();
  assert.equal(await table.text(".sim-result"), verdict);
  await table.assertAccessible();

  await table.type("remove Vosk");
  assert.equal(await table.text(".sim-result"), "");

  await table.click("summary:text-is('A roll')");
  await page.locator("#inquire-roll [name=word]").fill("3D");
  await page.locator("#inquire-roll figcaption:text('3D averages 11.2')").waitFor();
  await table.click("summary:text('Damage against resistance')");
  await page.locator("#inquire-hit .legend:has-text('5D against 3D')").waitFor();
  await table.click("summary:text('An attack')");
  await page.locator("#inquire-attack .what-if:has-text('With a Character Point')").waitFor();
  await table.assertAccessible();
});

inBothEditions("a long simulation shows its progress, holds up nothing, and can be cancelled", async (table, page) => {
  await table.click("button:text('Play the sample fight')");
  await table.type("sim --trials 100000000 --threads 1");
  await page.waitForFunction(() => document.querySelector(".sim-running progress")?.value > 0);
  await table.type("note the table plays on");
  assert.match(await table.text(".entry.last"), /the table plays on/);
  await table.click(".sim-cancel");
  await page.locator(".sim-result:has-text('cancelled')").waitFor();
  assert.equal(await page.locator(".sim-cancel").isVisible(), false);
});

inBothEditions("a scene's danger shows by itself as it is prepared, and follows its foes", async (table, page) => {
  await table.run(
    "add character Hero blaster=6D weapon=5D strength=4D --count 3 --pc",
    "add character Thug weapon=3D --scene Docks",
  );
  await table.click("[data-dialog=scenes]:visible >> nth=0");
  await page.locator("dialog li .scene-danger:has-text('Easy for heroes')").waitFor();
  await table.click("button:text('Look in')");
  const verdict = page.locator("dialog .scene-danger output:not([aria-busy])");
  await verdict.filter({ hasText: "Easy for heroes" }).waitFor();

  await table.run("add character Trooper blaster=6D weapon=6D strength=3D --count 9 --scene Docks");
  const told = await verdict.filter({ hasText: "Overwhelming for heroes" }).innerText();
  await table.click("button:text('Simulate')");
  assert.equal(await page.locator(".sim-result .chance").innerText(), told);
  await table.assertAccessible();

  await table.click("button:text('Go there')");
  await page.locator("#roster .scene-danger:has-text('Overwhelming for heroes')").waitFor();
  await table.run("fight start --first heroes");
  await page.locator("#roster .scene-danger").waitFor({ state: "detached" });
});

inBothEditions("the odds of a blow on a crowd show those in most danger, and count the rest", async (table, page) => {
  await table.run("add character Ox strength=9D --count 8", "add character Wisp strength=1D");
  await page.locator("#command").fill("hit foes 4D");
  await page.locator("#command-odds .fate:has-text('Wisp')").waitFor();
  assert.match(await page.locator("#command-odds").textContent(), /And 3 more/);
});

inBothEditions("a squad's odds say what they take for granted of a player who is asked", async (table, page) => {
  await table.run("add character Rhea dodge=6D --pc", "add character Guard blaster=4D weapon=4D --count 2");
  await table.click(".pick[data-actor=Guard]");
  const [reaction, hint] = [page.getByLabel("How Rhea reacts"), page.locator(".if-asked")];
  await reaction.selectOption({ label: "dodges or parries" });
  await hint.waitFor({ state: "hidden" });
  await reaction.selectOption({ label: "ask the player" });
  await hint.waitFor();
});
