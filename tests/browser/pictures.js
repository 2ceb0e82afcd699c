// Makes the pictures of the README and the manual, from the samples: npm run pictures

import { Finger, Mouse } from "./maps.js";
import { LAN, atTable } from "./table.js";

async function keep(table, name, page = table.page, part = page) {
  await table.weighed();
  // The last preview of a drag may still be on its way.
  await page.waitForTimeout(300);
  await part.screenshot({ path: `docs/${name}.png`, animations: "disabled" });
}

async function fight(table, page) {
  await table.click("button:text('Play the sample fight')");
  await table.stage("fight start --first heroes", "attack Rhea g2 --seed 2", "attack g4 Bo --seed 5");
  await keep(table, "screen");

  const mouse = new Mouse(page);
  await mouse.pull("8.5,7.5", "14.5,8.5");
  await page.locator("#map-hint", { hasText: "speed" }).waitFor();
  await keep(table, "map-move", page, page.locator("#map"));
  await table.press("Escape");
  await mouse.up();
}

async function siege(table, page) {
  await table.click("button:text('Play the sample siege')");
  const phone = await table.phoneOf("Juno");
  const finger = new Finger(phone);
  await finger.press("#to-map");
  await finger.tap("6.5,-4");
  await phone.locator("#map-hint", { hasText: "speed" }).waitFor();
  await keep(table, "map-phone", phone);

  const breach =
    "hit Waystation/main 24 --physical --spot 4,0 -r Waystation/main.resistance=10 -r Juno.damage=15 -r Juno.resistance=10";
  await table.stage(breach, "ignite Waystation/bar light", "set Waystation/office status=destroyed");
  await keep(table, "map-siege", page, page.locator("#map"));
}

async function space(table, page) {
  await table.click("button:text('Play the sample in space')");
  const blow = "hit Marigold 16 --scale starfighter --from left -r resistance=10 -r system=1";
  await table.stage(
    "fight start --first heroes",
    "jump Marigold -r astrogation=20",
    "shields Marigold back -r shields=15",
    blow,
  );
  await table.click(".pick[data-actor=Pell]");
  await keep(table, "ship", page, page.locator("#panel"));
}

async function tabs(table, page) {
  await table.click("button:text('Play the sample fight')");
  await table.click("#tabs [data-view=odds]");
  await table.click("#sim button.primary");
  await page.locator(".sim-result .chance").first().waitFor();
  await keep(table, "odds", page, page.locator("main > :first-child"));
  await table.click("#tabs [data-view=rules]");
  await keep(table, "rules", page, page.locator("#rules"));
  await table.click("#tabs [data-view='']");
  const phone = await table.phoneOf("Imre");
  await table.stage("map clear", "fight start --first heroes", "attack g4 Bo --seed 5", "attack Rhea g2 --seed 2");
  await keep(table, "table");
  await keep(table, "phone", phone);
  await table.stage("set Kay status=mortally-wounded", "set Bo status=wounded");
  await table.click("#tabs [data-view=recovery]");
  await keep(table, "recovery", page, page.locator("main > :first-child"));
}

async function chase(table) {
  await table.click("button:text('Play the sample chase')");
  await table.stage("move Skiff high -r move=20", "next round --seed 3");
  await keep(table, "chase");
}

async function adventure(table, page) {
  await table.click("button:text('Play the sample adventure')");
  await table.click("#top [data-dialog=scenes]");
  await page.locator("dialog .scene-danger output:not([aria-busy])").nth(3).waitFor({ timeout: 120_000 });
  await keep(table, "scenes", page, page.locator("dialog"));
  await table.press("Escape");
  await table.click("#panel [data-dialog=make]");
  await table.click("dialog button:text-is('Scout')");
  await keep(table, "maker", page, page.locator("dialog"));
}

for (const play of [fight, siege, space, tabs, chase, adventure]) await atTable(play, { flags: LAN })();
