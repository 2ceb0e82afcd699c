// The battle map, by mouse, by touch and by keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";

import { inBothEditions } from "./editions.js";
import { Finger, Mouse, pixelOf, png, uvtt } from "./maps.js";
import { LAN, atTable } from "./table.js";

/** At 1.5 m a square: a store from 18,3 to 27,12 with a door in its far side, and a wall in the yard before it. */
const YARD = uvtt({
  size: [20, 12],
  walls: ["18,6 18,8 12,8 12,2 18,2 18,5", "6,0 6,5"],
  doors: ["18,5 18,6"],
  picture: png(200, 120),
});

/** The dice cannot spoil the plan: nobody dies of anything, and Rhea does not miss. */
const CAST = [
  'add character "Rhea Vantongeren-Okonkwo" dexterity=30D strength=60D demolitions=30D weapon=4D --pc',
  "give Rhea grenade count=2",
  "add character Guard strength=60D weapon=3D --count 3",
  "rules set wild-one off",
];

async function answerAll(table) {
  await table.settled();
  while (await table.page.locator("#question-text").count()) await table.click(".question .primary");
}

async function placeOf(table, who) {
  const { at } = await table.run(`show ${who}`);
  return at && `${Math.round(at.x)},${Math.round(at.y)}`;
}

async function importFile(table, name, buffer) {
  await table.click("#map [data-dialog=map]");
  await table.page.locator("#map-file").setInputFiles({ name, buffer, mimeType: "application/octet-stream" });
  await table.page.waitForFunction(() => document.querySelector("#board img")?.naturalWidth > 0);
  await table.settled();
}

function raid(Hand) {
  return async (table, page) => {
    const hand = new Hand(page);
    const press = (selector) => hand.press(selector).then(() => answerAll(table));
    const tap = (point) => hand.tap(point).then(() => answerAll(table));
    const drag = (from, to) => hand.drag(from, to).then(() => answerAll(table));
    const hint = (text) => page.locator("#map-hint", { hasText: text }).waitFor();
    await table.stage(...CAST);
    await press("#top [data-view=map]");
    await importFile(table, "yard.dd2vtt", YARD);
    assert.ok((await page.locator("#board").boundingBox()).height > 350, "the board has most of the screen");

    await press("#tray label:has-text('Rhea')");
    await tap("3,3");
    await press("#tray label:has-text('Guard ×3')");
    await tap("15,6");
    assert.deepEqual([await placeOf(table, "Rhea"), await placeOf(table, "g1")], ["3,3", "15,6"]);
    await tap("3,3");
    await page.locator("#panel h2", { hasText: "Rhea" }).waitFor();
    assert.equal(await page.locator("#board .chip").count(), 0, "the wall hides every guard");

    await hand.pull("3,3", "8,8");
    await hint(/7\.\d m at cruising speed/);
    assert.ok((await page.locator("#sketch circle.stride").count()) >= 4);
    await hand.up();
    await answerAll(table);
    assert.equal(await placeOf(table, "Rhea"), "8,8");

    // She is placed to the centimeter, since a finger is not that exact.
    await table.stage("set Rhea at=8,7.75");
    await tap("8,7.75");
    await table.weighed();
    assert.match(await table.text(".chip[data-target='Guard 1']"), /short[^]*% hit[^]*½ cover/);
    await table.assertAccessible();
    await press(".chip[data-target='Guard 1']");
    await press("form[id^=shot] .primary");
    assert.match(await table.text(".entry.last"), /shoots at Guard 1[^]*1\/2 cover/);

    await drag("8,7.75", "8,12");
    await press("#tool-grenade");
    await tap("15,8");
    await hint(/It would catch .*Guard 1/);
    assert.equal(await page.locator("#sketch .ring").count(), 4);
    await press("#map-confirm button:text-is('Throw')");
    assert.match((await table.run("log 1")).entries[0].text.join(" "), /It goes off at 1[45][^]*Guard 1 is/);
    await page.locator("#board .burst").waitFor();

    await press("#map [data-dialog=map]");
    await page.getByLabel("Its name").fill("Store");
    await press("#enclose button");
    await drag("8,12", "16.5,10");
    await hand.pull("16.5,10", "20,10");
    await hint(/^(2\d|3\d)\.\d m|in the way/);
    await page.keyboard.press("Escape");
    await hand.up();
    await tap("18,10");
    await page.locator("#board .spot").waitFor();
    await press("summary:has-text('charge')");
    await page.locator("form[id^=demolish] [name='--damage']").fill("1D+1");
    await page.locator("form[id^=demolish] [name='--no-upgrade']").check();
    await press("form[id^=demolish] .primary");
    await table.type("amend -r damage=22 -r Store/room1.resistance=9");
    await answerAll(table);
    assert.notEqual(await page.getAttribute("#board .barrier.gap", "d"), "");

    await drag("16.5,10", "20,10");
    assert.equal((await table.run("show Rhea")).place.name, "Store/room 1");
    await press("#top [data-line=undo]");
    assert.equal(await placeOf(table, "Rhea"), "17,10");
  };
}

const RAID = "a map is imported, and a raid on it goes round a corner and through a wall";
inBothEditions(`${RAID}, by mouse`, raid(Mouse));
test(`${RAID}, by touch`, atTable(raid(Finger), { hasTouch: true, viewport: { width: 1024, height: 768 } }));

test(
  "a room is drawn in one drag and a door in one click, over a picture that is scaled by a known length",
  atTable(async (table, page) => {
    const mouse = new Mouse(page);
    const use = async (tool, gesture) => {
      await table.click(`#tool-${tool}`);
      await gesture();
      await table.settled();
    };
    await table.click("#top [data-view=map]");
    await importFile(table, "sketch.png", png(300, 200));
    await mouse.drag("5,5", "15,5");
    await page.getByLabel("Its length in meters").fill("20");
    await table.click("button:text-is('Set the scale')");
    assert.equal(Math.round((await table.run("map")).map.width), 60);

    await use("room", () => mouse.drag("10,10", "22,20"));
    await use("room", () => mouse.drag("22,12", "30,20"));
    await use("door", () => mouse.tap("22,16"));
    await use("low-wall", () => mouse.drag("5,25", "15,25"));
    await use("zone", () => mouse.drag("35,5", "45,15"));
    const { participants, map } = await table.run("show");
    const [first, second] = participants.filter(({ kind }) => kind === "section");
    assert.deepEqual(second.next_to, [first.name]);
    assert.deepEqual(participants.find(({ kind }) => kind === "door").at, { x: 22, y: 15.25 });
    assert.deepEqual([map.walls[0].kind, map.zones[0].terrain], ["low", "difficult"]);
    await use("erase", () => mouse.tap("10,25"));
    assert.deepEqual((await table.run("map")).map.walls, []);
    assert.equal(await page.locator("#top [data-view=building]").count(), 0, "the map is the building's view");
  }),
);

test(
  "a group goes in one drag, a token moves by keyboard, and two fingers zoom",
  atTable(
    async (table, page) => {
      const finger = new Finger(page);
      await table.stage("add character Guard at=2,2 --count 4", "add character Rhea at=14,2 --pc", "wall 6,-9 6,4");
      await table.click("#top [data-view=map]");
      await table.click("#tray [data-actor]");
      await finger.pull("2,2", "9,3");
      await page.locator("#map-hint", { hasText: "4 of 4 go" }).waitFor();
      await finger.up();
      await answerAll(table);
      const guards = (await table.run("show")).participants.filter(({ group }) => group);
      assert.deepEqual(
        guards.map(({ at }) => at.x > 6),
        [true, true, true, true],
      );

      await page.locator(".token[data-name=Rhea]").focus();
      for (const key of ["ArrowDown", "ArrowDown", "Shift+ArrowRight", "Enter"]) await table.press(key);
      assert.equal(await placeOf(table, "Rhea"), "16,3");

      const apart = async () => (await pixelOf(page, "1,0")).x - (await pixelOf(page, "0,0")).x;
      const [before, { x, y }] = [await apart(), await pixelOf(page, "3,-3")];
      const pair = (gap) => [
        { x: x - gap, y, id: 0 },
        { x: x + gap, y, id: 1 },
      ];
      await finger.touch("touchStart", ...pair(40));
      for (const gap of [50, 60, 80]) await finger.touch("touchMove", ...pair(gap));
      await finger.up();
      assert.ok((await apart()) > 1.6 * before);
    },
    { hasTouch: true },
  ),
);

inBothEditions(
  "a file that is dropped is imported, and a broken one changes nothing",
  async (table, page) => {
    const drop = (name, bytes) =>
      page.evaluate(
        ([name, bytes]) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
          document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
        },
        [name, [...bytes]],
      );
    await drop("yard.uvtt", YARD.subarray(0, 200));
    await page.getByText(/cut short/).waitFor();
    assert.deepEqual((await table.run("log 5")).entries, []);
    await drop("yard.uvtt", YARD);
    await page.locator("#board .door-mark").waitFor();
    await table.click("#board .door-mark");
    assert.equal((await table.run("map")).map.walls.find(({ kind }) => kind === "door").open, true);
    await page.reload();
    await page.waitForFunction(() => document.querySelector("#board img")?.naturalWidth === 200);
  },
  { expected: /422/ },
);

test(
  "in the sample siege, whoever is picked shoots at the wall that is clicked, and the map shows what that does",
  atTable(async (table, page) => {
    await table.click("button:text('Play the sample siege')");
    await table.click(".token[data-name=Juno]");
    await table.click(".room-name[data-actor='Waystation/bar']");
    await page.locator("#panel h2", { hasText: "Waystation/bar" }).waitFor();
    assert.match(await page.getByLabel("Who shoots").locator(":checked").innerText(), /^Juno/);
    await table.click(".token[data-name=Grist]");
    await new Mouse(page).tap("3,0");
    await page.locator(".odds:has-text('that the wall is breached')").waitFor();
    assert.match(await page.getByLabel("Who shoots").locator(":checked").innerText(), /^Grist: .*launcher/);
    await table.click("form[id^=shoot-at] .primary");
    await answerAll(table);
    await table.stage("amend -r attack=30 -r Waystation/main.damage=22 -r Waystation/main.resistance=9 -r ignition=20");
    assert.match(
      await table.text(".room-name[data-actor='Waystation/main']"),
      /severely damaged[^]*fire[^]*falls \d+%/,
    );
    assert.match(await page.getAttribute(".barrier.gap", "d"), /^M[12][\d.]*,0 [34][\d.]*,0$/);
    assert.equal(await page.locator(".area.fire").count(), 1);
    await table.type("set Waystation/main status=destroyed");
    assert.equal(await page.locator(".area.rubble").count(), 1);

    // Tokens may cover a room's name, so its floor picks it too, even under rubble.
    await table.click("#board .token[data-name=Grist]");
    await new Mouse(page).tap("2,6.5");
    await page.locator("#panel h2", { hasText: "main" }).waitFor();
  }),
);

test(
  "a map prints on one page, without the controls or the hidden",
  atTable(async (table, page) => {
    await table.click("button:text('Play the sample siege')");
    await table.type("hide Grist");
    assert.equal((await page.pdf({ preferCSSPageSize: true })).toString("latin1").match(/\/Type \/Page\b/g).length, 1);
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    await page.emulateMedia({ media: "print" });
    const shown = await page.locator("button:visible").evaluateAll((all) => all.map((one) => one.dataset.actor));
    assert.ok(shown.includes("Juno") && !shown.includes("Grist") && !shown.includes(undefined), String(shown));
  }),
);

test(
  "a player moves and throws from a phone, and sees round the corner only once they are there",
  atTable(
    async (table) => {
      await table.stage(...CAST, "wall 6,-4 6,4", "set Rhea at=2,0", "deploy guards 12,0");
      const phone = await table.phoneOf("Rhea Vantongeren-Okonkwo");
      const finger = new Finger(phone);
      const tokens = (count) =>
        phone.waitForFunction((count) => document.querySelectorAll(".token").length === count, count);
      await finger.press("button:text('Move on the map')");
      await tokens(1);
      await finger.drag("2,0", "7,5");
      await phone.locator("#map-hint", { hasText: "cruising" }).waitFor();
      await table.assertAccessible(phone);
      assert.equal(await placeOf(table, "Rhea"), "2,0", "nothing is done until she says so");
      await finger.press("#map-confirm .primary");
      await tokens(4);
      assert.equal(await placeOf(table, "Rhea"), "7,5");

      await phone.locator("#aim-with").selectOption({ label: "Throw grenade" });
      await finger.press(".token[data-name='Guard 1']");
      await phone.locator("#map-hint", { hasText: "Guard 1 5D" }).waitFor();
      await finger.press("#map-confirm .primary");
      await table.page.locator(".entry.last", { hasText: "throws" }).waitFor();
      await answerAll(table);
      await table.run("undo", "undo");
      await tokens(1);
    },
    { flags: LAN },
  ),
);

test(
  "a tap on a foe's token brings a phone's attack into view, aimed at them",
  atTable(
    async (table) => {
      await table.stage(...CAST, "set Rhea at=2,0", "deploy guards 12,0", "fight start --first heroes");
      const phone = await table.phoneOf("Rhea Vantongeren-Okonkwo");
      const finger = new Finger(phone);
      await phone.locator("#deeds > .drawer > summary").last().tap();
      await phone.locator("#deeds").evaluate((deeds) => deeds.scrollTo({ top: deeds.scrollHeight }));
      await finger.press("#pages [value=map]");
      await finger.press(".token[data-name='Guard 2']");
      assert.equal(await phone.inputValue("#attack [name=target]"), "Guard 2");
      const [form, pane] = await Promise.all(["#attack", "#deeds"].map((one) => phone.locator(one).boundingBox()));
      assert.ok(form.y >= pane.y - 1, `the form starts at ${form.y}, above its pane at ${pane.y}`);
    },
    { flags: LAN },
  ),
);

test(
  "the doors of a map are greyed while a question is open",
  atTable(async (table, page) => {
    await table.stage("add structure Inn layout=cantina at=0,0", "add character Rhea at=2,2 --pc");
    await table.click("#top [data-view=map]");
    const looks = () =>
      page
        .locator(".door-mark")
        .first()
        .evaluate((one) => getComputedStyle(one).borderStyle);
    assert.equal(await looks(), "none");
    await table.type("check Rhea strength");
    await page.locator(".question").waitFor();
    assert.equal(await looks(), "dashed");
  }),
);

test(
  "neighbors do not hide each other on a wide map, and each token covers its own point",
  atTable(async (table, page) => {
    await table.run("add character Guard at=0,0 --count 3", "add character Scout at=50,30");
    await table.click("#top [data-view=map]");
    const discs = [];
    for (const token of await page.locator("#board .token").all()) {
      const { x, y, width } = await token.boundingBox();
      const [own, radius] = [await pixelOf(page, await token.getAttribute("data-at")), width / 2];
      discs.push({ x: x + radius, y: y + radius, radius });
      assert.ok(Math.hypot(x + radius - own.x, y + radius - own.y) < radius);
    }
    assert.equal(discs.length, 4);
    for (const [place, one] of discs.entries()) {
      for (const other of discs.slice(place + 1))
        assert.ok(Math.hypot(one.x - other.x, one.y - other.y) > one.radius + other.radius - 2);
    }
  }),
);
