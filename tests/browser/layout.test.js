// Every view and dialog, with long names, on a laptop, a tablet and a phone. SHOTS=folder keeps a picture of each.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { DROID, HEROES, OFFICER, SQUAD, TWELVE } from "./cast.js";
import { standalone } from "./editions.js";
import { layoutFaults } from "./layout.js";
import { LAN, atTable } from "./table.js";

const [RHEA, BO, KAY] = HEROES;
const [SHIP, CAR, INN] = ["Margin of Error Unlimited", "Seventh Street Courier II", "The Drowned Bell Lodgings"];
const NAMES = [...HEROES, SQUAD, OFFICER, DROID, CAR, SHIP];
const MID_FIGHT = [
  ...TWELVE,
  `give "${RHEA}" grenade`,
  "scene The Lower Harbour Market",
  "set foes scene=Opening",
  "scene Opening",
  "fight start --first heroes",
  `hit "${BO}" 23 -r resistance=10`,
  `stabilize "${KAY}" "${BO}" -r first-aid=30`,
  `hit "${KAY}" 10 -r resistance=10`,
  `hit "${SQUAD} 2" 30 -r resistance=2`,
  `attack "${RHEA}" "${SQUAD} 1" -r attack=w1,6,6,5,2 -r damage=14 -r resistance=10`,
  `add character "${OFFICER} Two" --scene "The Lower Harbour Market"`,
  "invite",
];

/** Gives a function that looks at a page as it stands, and the list of what it has found. */
function inspector(table, label, leastTarget) {
  const faults = [];
  const look = async (what, page = table.page) => {
    await page.waitForFunction(() => !document.querySelector("[data-busy]:not(:has(#curtain)), [data-weighing]"));
    if (process.env.SHOTS) await page.screenshot({ path: join(process.env.SHOTS, `${label} ${what}.png`) });
    const found = await page.evaluate(layoutFaults, { names: NAMES, leastTarget });
    faults.push(...[...found, ...(await table.barriers(page))].map((fault) => `${what}: ${fault}`));
  };
  return { look, faults };
}

async function lookAtTheFight(table, look) {
  await look("fight");
  await table.click(`.aim[data-target="${OFFICER}"]`);
  await table.click("summary:text('Points, smoke')");
  await look("target");
  await table.click("form[id^=shot] .go button");
  await look("question");
  await table.press("Escape");
  for (const drawer of ["Throw a grenade", "Move, ride or fall", "Roll a skill", "Take damage"]) {
    await table.click(`#panel summary:text('${drawer}')`);
    await look(drawer);
  }
  await table.click(`.pick[data-actor="${SQUAD}"]`);
  await look("squad");
  await table.click(`.pick[data-actor="${BO}"]`);
  await look("dying");
}

async function lookAtTheDialogs(table, look) {
  for (const dialog of ["sheet/2", "add", "campaigns", "scenes", "fight", "wait", "players", "options", "help"]) {
    await table.click(`[data-dialog='${dialog}'] >> nth=0`);
    await look(`dialog ${dialog.replace("/2", "")}`);
    await table.press("Escape");
    await table.page.locator("dialog").waitFor({ state: "detached" });
  }
}

async function lookAtTheConnections(table, look) {
  await table.click("[data-dialog=players]");
  for (const way of ["wifi", "online", "tablet"]) await table.click(`#way-${way} summary`);
  await look("connections");
  await table.click("button:text('Make a code for my tablet')");
  await look("tablet");
  await table.press("Escape");
}

async function lookAtTheViews(table, look) {
  for (const view of ["recovery", "odds", "rules", "chase"]) {
    await table.click(`#tabs [data-view=${view}]`);
    await look(view);
  }
  await table.stage(
    "fight end",
    `add vehicle "${CAR}" move=90 weapon=4D --side heroes`,
    `put "${RHEA}" "${CAR}" --as pilot`,
    `put "${KAY}" "${CAR}" --as gunner`,
    `chase "${CAR}" "${OFFICER},${DROID}" --gap 40 --speed cruising --course 0=easy,200=difficult`,
  );
  await table.click(`.pick[data-actor="${RHEA}"]`);
  await look("running chase");
  await table.stage(
    `add structure "${INN}" layout=cantina`,
    `put "${BO}" "${INN}/main"`,
    `set "${BO}" trapped=yes`,
    `ignite "${INN}/bar" heavy`,
  );
  await table.click("#tabs [data-view=building]");
  await table.click(`#building [data-actor="${INN}/main"]`);
  await look("building");
}

const ON_THE_MAP = [
  "chase end",
  `set "${INN}" at=0,0`,
  `set "${CAR}" at=-8,4`,
  `deploy "${SQUAD}" -4,-9`,
  `set "${OFFICER}" at=4,4`,
];

async function lookAtTheMap(table, look) {
  await table.stage(...ON_THE_MAP);
  await table.click("#tabs [data-view=map]");
  await look("map");
  await table.click(`.token[data-name="${CAR}"]`);
  await look("map with a vehicle");
  await table.click("[data-dialog=map]");
  await look("dialog map");
}

const ABOARD = [
  "scene The Outer Marker --space",
  `add vehicle "${SHIP}" space=5 shields=2D+1 hyperdrive=2 backup=12 sensor-scan=25/1D sensor-focus=2/3D --side heroes`,
  `give "${SHIP}" "forward concussion missile racks" damage=8D missile=yes mounts=12`,
  `put "${RHEA}" "${SHIP}" --as shields`,
  `put "${KAY}" "${SHIP}" --as pilot`,
  `add vehicle "${SHIP} II" space=4 crew-skill=4D`,
  `give "${SHIP} II" beam damage=4D deals=tractor`,
  `attack "${SHIP} II" "${SHIP}" -r attack=30 -r damage=20 -r resistance=2`,
  `jump "${SHIP}" 3d -r astrogation=40`,
];

async function lookAtAShip(table, look) {
  await table.stage(...ABOARD);
  await table.click("#tabs [data-view='']");
  await table.click(`.pick[data-actor="${SHIP}"]`);
  await look("ship");
  for (const drawer of ["Share out the shields", "Use the sensors", "Jump to hyperspace", "Reroute power"]) {
    await table.click(`#panel summary:text('${drawer}')`);
    await look(drawer);
  }
}

for (const [device, width, height, colorScheme] of [
  ["laptop", 1366, 768, "light"],
  ["tablet", 820, 1180, "dark"],
  ["phone", 360, 740, "light"],
]) {
  const hasTouch = device !== "laptop";
  const options = { viewport: { width, height }, hasTouch, colorScheme: process.env.THEME ?? colorScheme };
  test(
    `the GM's screen on a ${device}`,
    atTable(
      async (table) => {
        const { look, faults } = inspector(table, device, hasTouch ? 40 : 0);
        await table.stage(...MID_FIGHT);
        assert.match(await table.row(BO), /mortally wounded\s+dies in/);
        await lookAtTheFight(table, look);
        await lookAtTheDialogs(table, look);
        await lookAtTheConnections(table, look);
        await lookAtTheViews(table, look);
        await lookAtTheMap(table, look);
        await table.press("Escape");
        await lookAtAShip(table, look);
        assert.deepEqual(faults, []);
      },
      { ...options, flags: LAN },
    ),
  );

  test(
    `the standalone edition on a ${device}`,
    standalone(async (table, page) => {
      const { look, faults } = inspector(table, `standalone ${device}`, hasTouch ? 40 : 0);
      await look("welcome");
      await table.run(...TWELVE, "fight start --first heroes", ...Array(12).fill("next"));
      await page.locator("#backup-due").waitFor();
      await look("backup due");
      for (const dialog of ["campaigns", "players"]) {
        await table.click(`[data-dialog=${dialog}]`);
        await look(`dialog ${dialog}`);
        await table.press("Escape");
      }
      const second = await table.tab();
      await second.locator("#curtain").waitFor();
      await look("second tab", second);
      assert.deepEqual(faults, []);
    }, options),
  );
}

test(
  "the players' pages",
  atTable(
    async (table) => {
      const { look, faults } = inspector(table, "player", 40);
      const { links } = await table.stage(...MID_FIGHT);
      const phone = await table.phoneOf(RHEA);
      await look("play", phone);
      await phone.emulateMedia({ colorScheme: "dark" });
      for (const drawer of ["Roll a skill", "Move", "First aid"]) {
        await phone.locator("summary", { hasText: drawer }).click();
        await look(drawer, phone);
      }
      for (const page of ["Table", "Sheet"]) {
        await phone.getByLabel(page, { exact: true }).check();
        await look(page, phone);
      }
      await table.type(`hit "${RHEA}" 12`);
      await phone.locator(".question").waitFor();
      await look("question", phone);
      await look("dying", await table.phoneOf(BO));
      const tv = await table.visit(table.lan + links.at(-1).path);
      await look("table view", tv);
      await table.press("Escape");
      await table.stage(`add structure "${INN}" layout=cantina at=0,0`, "deploy heroes 4,4", "deploy foes 12,4");
      await phone.getByLabel("Map", { exact: true }).check();
      await look("map", phone);
      await tv.locator(".token >> nth=5").waitFor();
      await look("table view with a map", tv);
      await table.stage(...ABOARD);
      for (const page of ["Ship", "Play"]) {
        await phone.getByLabel(page, { exact: true }).check();
        await look(`aboard ${page}`, phone);
      }
      await look("table view with a ship", tv);
      assert.deepEqual(faults, []);
    },
    { flags: LAN },
  ),
);

test(
  "the search for faults finds one of each kind",
  atTable(async (table, page) => {
    await table.stage(...TWELVE);
    await page.evaluate(() => {
      Object.assign(document.querySelector(".pick b").style, { width: "40px", overflow: "hidden", textWrap: "nowrap" });
      document.querySelector("#next").style.marginRight = "-60px";
    });
    const faults = (await page.evaluate(layoutFaults, { names: NAMES, leastTarget: 40 })).join("\n");
    for (const kind of [/^cut off: <b/m, /^overlaps "Ambush/m, /^only \S+ by 28/m]) assert.match(faults, kind);
  }),
);
