// A whole first evening, once with each hand.

import assert from "node:assert/strict";

import { inBothEditions } from "./editions.js";

const BLOCK =
  "Dock Guard: All stats are 2D except: blaster 3D, dodge 3D. Move: 10. Blaster pistol (3D), padded vest (+1 physical).";

/** The two ways of working a control. Text is typed on the keyboard either way. */
const MOUSE = {
  use: (table, selector) => table.click(selector),
  pick: (table, selector) => table.click(selector),
  go: (table) => table.click("form[id^=shot] .primary"),
  confirm: (table) => table.click(".question .primary"),
  next: (table) => table.click("#next"),
  undo: (table) => table.click("#top [data-line=undo]"),
};

const KEYBOARD = {
  async use(table, selector) {
    await table.tabTo(selector);
    if (await table.page.locator(selector).evaluate((control) => control.matches("button, summary"))) {
      await table.press("Enter");
    }
  },
  pick: async (table, selector) => table.press(await table.page.getAttribute(selector, "aria-keyshortcuts")),
  go: (table) => table.press("Enter"),
  confirm: (table) => table.press("Enter"),
  next: (table) => table.press("."),
  undo: (table) => table.press("Control+z"),
};

async function enter(table, hand, selector, text) {
  await hand.use(table, selector);
  await table.page.keyboard.insertText(text);
}

async function addSixGuards(table, hand) {
  await hand.use(table, "#welcome [data-dialog=add]");
  await enter(table, hand, "#block", BLOCK);
  await table.page.locator("#preview").getByText("Blaster pistol: 3D").waitFor();
  await table.assertAccessible();
  await enter(table, hand, "#import [name='--count']", "6");
  await hand.use(table, "#import .primary");
  assert.match(await table.row("Dock Guard"), /6 of 6/);
}

async function addRhea(table, hand) {
  await hand.use(table, "#roster [data-dialog=add]");
  await hand.use(table, "summary:text('From a short form')");
  await enter(table, hand, "#add input[name=word]", "Rhea");
  // She is built to win whatever the guards roll, so that the fight always comes to its end.
  const stats = {
    "perception=": "20D",
    "strength=": "30D",
    "blaster=": "6D",
    "weapon=": "5D",
    "character-points=": "3",
  };
  for (const [name, value] of Object.entries(stats)) await enter(table, hand, `#add [name='${name}']`, value);
  if (hand === MOUSE) {
    await table.click("#add [value='--pc']");
  } else {
    await table.tabTo("#add [name=flag]:checked");
    await table.press("ArrowRight");
    await table.press("ArrowRight");
  }
  await hand.use(table, "#add .primary");
}

/** Types Rhea's real dice, and takes the default for any other question. */
async function answer(table, hand, totals) {
  while (await table.page.locator(".question").count()) {
    const question = await table.text("#question-text");
    const total = Object.entries(totals).find(([asked]) => question.includes(asked))?.[1];
    if (total) await table.page.keyboard.insertText(total);
    await hand.confirm(table);
    if (total === "200") {
      assert.match(await table.text("#ask p"), /cannot come to 200/);
      await hand.use(table, "#ask button:text('Do it anyway')");
      await table.page.locator("#ask").waitFor({ state: "detached" });
      await table.settled();
    }
  }
}

async function shoot(table, hand, attacker, target) {
  const before = table.actions;
  await hand.pick(table, `.pick[data-actor='${attacker}']`);
  await hand.pick(table, `.aim[data-target='${target}']`);
  await table.page.locator("form[id^=shot] .odds .bar").waitFor();
  await hand.go(table);
  assert.equal(table.actions - before, 3, "attacker, target, go");
}

for (const [name, hand] of Object.entries({ mouse: MOUSE, keyboard: KEYBOARD })) {
  inBothEditions(
    `from the first run to the end of a fight, by ${name}`,
    async (table, page) => {
      await table.assertAccessible();
      await addSixGuards(table, hand);
      await addRhea(table, hand);
      await hand.next(table);
      await answer(table, hand, { initiative: "120" });
      assert.match(await table.text("#turn"), /Rhea/);

      // A miss by one becomes a hit with a point spent afterwards, and undo takes the point back.
      await shoot(table, hand, "Rhea", "Dock Guard 1");
      assert.match(await table.text("#question-text"), /Rhea attacks, 6D.*against 10/);
      await table.assertAccessible();
      await answer(table, hand, { attacks: "9" });
      assert.match(await table.text(".entry.last"), /misses/);
      await hand.use(table, ".entry.last button:text('Spend a point') >> nth=0");
      await answer(table, hand, { "Character Points": "3", damage: "200" });
      assert.match(await table.row("Dock Guard 1"), /killed/);
      assert.equal((await table.run("show Rhea")).character_points, 2);
      await table.assertAccessible();
      await hand.undo(table);
      assert.match(await table.row("Dock Guard 1"), /healthy/);
      assert.equal((await table.run("show Rhea")).character_points, 3);

      for (let guard = 1; guard <= 6; guard++) {
        await hand.next(table);
        await shoot(table, hand, "Dock Guard", "Rhea");
        await answer(table, hand, { resists: "180" });
        assert.equal(await page.locator(".entry.last h3:visible").count(), 7 - guard, "each guard who is left fires");
        await hand.next(table);
        await shoot(table, hand, "Rhea", `Dock Guard ${guard}`);
        await answer(table, hand, { attacks: "30", damage: "200" });
      }
      await hand.use(table, "#top button:text('End the fight')");

      await page.reload();
      await table.settled();
      assert.match(await table.row("Dock Guard"), /0 of 6/);
      assert.match(await table.row("Rhea"), /healthy/);
      assert.match(await table.text(".entry.last"), /The fight is over/);
    },
    { expected: /422/ },
  );
}
