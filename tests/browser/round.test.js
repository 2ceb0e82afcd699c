// What a round costs the GM, and second thoughts on any part of it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { FOUR_AND_SIX, HEROES, SQUAD, TWELVE } from "./cast.js";
import { LAN, atTable } from "./table.js";

const [RHEA, BO, KAY, IMRE] = HEROES;
/** Nobody is hurt, so the round is as long as it can be. */
const STURDY = [...FOUR_AND_SIX, "set heroes,foes strength=40D"];

/** Lets the program throw the players' dice. That stands for typing them, and is not counted. */
async function throwDice(table) {
  while (await table.page.locator(".question").count()) {
    assert.equal(await table.page.getAttribute(".question", "data-answers"), "", await table.text("#question-text"));
    await table.page.keyboard.press("Enter");
    await table.settled();
  }
}

const shots = (entries) =>
  entries.flatMap(({ text }) => text.flatMap((line) => /^(.*) shoots at (.*):/.exec(line)?.slice(2) ?? []));

test(
  "four heroes shoot and six foes fire back in ten actions",
  atTable(async (table) => {
    await table.stage(...STURDY, "fight start --first heroes");
    for (const [nth, hero] of HEROES.entries()) {
      assert.equal(await table.text("#panel h2"), hero);
      await table.click(`.target >> nth=${nth}`);
      await throwDice(table);
      await table.click("#pass");
    }
    await table.click("form[id^=shot] .go button");
    await throwDice(table);
    await table.click("#pass");

    assert.equal(await table.text("#round"), "Round 2");
    assert.equal(table.actions, 10);
    const foes = [1, 2, 3, 4].map((nth) => `${SQUAD} ${nth}`);
    assert.deepEqual(shots(table.terminal("log 10").entries), [...foes, ...HEROES, RHEA, BO]);
  }),
);

test(
  "six foes fire at two heroes in two actions, and do the same again in one",
  atTable(async (table, page) => {
    await table.stage(...STURDY, `out "${IMRE}"`, "fight start --first foes");
    await table.click(`[data-spread][value="${KAY}"]`);
    await table.click("form[id^=shot] .go button");
    await throwDice(table);
    assert.equal(table.actions, 2);
    assert.deepEqual(shots([table.last()]), [RHEA, BO, RHEA, BO, RHEA, BO]);

    await page.locator("form[id^=shot] [value=long]").check();
    await table.press("0");
    await throwDice(table);
    await table.stage("next round");
    await table.press("0");
    await throwDice(table);
    assert.deepEqual(shots([table.last()]), [RHEA, BO, RHEA, BO, RHEA, BO]);
    assert.match(table.last().command, /--range long/);
  }),
);

test(
  "by keyboard, a likely choice is within three keys, and any other is found by its name",
  atTable(async (table, page) => {
    await table.stage(...TWELVE, "set heroes role=important", "fight start --first foes");
    await table.press(await page.getAttribute(`.pick[data-actor="${KAY}"]`, "aria-keyshortcuts"));
    await table.press("1");
    assert.deepEqual([table.actions, table.last().command], [2, `dodge "${KAY}"`]);

    // Dodge and Full dodge are gone, and the other digits mean what they meant.
    await table.press("4");
    assert.equal(table.last().command, `prone "${KAY}"`);

    await table.press(";");
    await page.keyboard.type("sneak");
    await table.press("Enter");
    await table.press("Enter");
    assert.equal(table.last().command, `check "${KAY}" sneak moderate`);
  }),
);

test(
  "a fight of twelve with long names needs no scrolling on a laptop, and a row is dragged in the order",
  atTable(async (table, page) => {
    await table.stage(...TWELVE, "fight start --first heroes");
    for (const box of ["html", "#roster .scroll"])
      assert.equal(await page.locator(box).evaluate((box) => box.scrollHeight > box.clientHeight), false, box);
    const inView = async (selector) => {
      const [box, panel] = [await page.locator(selector).boundingBox(), await page.locator(".pass").boundingBox()];
      return box.y + box.height <= panel.y;
    };
    assert.ok(await inView("#panel .quick"));

    const row = (name) => page.locator(`.unit:has([data-actor="${name}"])`);
    await row(IMRE)
      .locator(".grip")
      .dragTo(row(BO), { targetPosition: { x: 100, y: 4 } });
    await table.settled();
    assert.deepEqual(await page.locator(".side-party .pick > b").allTextContents(), [RHEA, IMRE, BO, KAY]);
    assert.match(await table.text("#turn"), new RegExp(RHEA));
  }),
);

test(
  "a point on an earlier roll shows what it changes, and one Undo takes it all back",
  atTable(async (table, page) => {
    await table.stage(
      ...FOUR_AND_SIX,
      "fight start --first heroes",
      `attack "${RHEA}" h1 -r attack=9`,
      `attack h1 "${BO}" -r attack=15 -r damage=14 -r resistance=10`,
    );
    const before = table.terminal("show").participants;
    await table.click(".entry:has-text('misses') button:text('Spend a point')");
    for (const total of ["4", "24"]) await table.type(total);
    assert.match(
      await table.text("#unfinished"),
      /This changes what came after[^]*Dropped: .* 1 shoots at Bartholomew/,
    );
    await page.locator("#entries").focus();
    await page.keyboard.type("y");
    await table.press("Enter");
    assert.match(await table.row(BO), /healthy/);

    await table.click("#top [data-line=undo]");
    assert.deepEqual(table.terminal("show").participants, before);
  }),
);

test(
  "three phones attack at once, and each spends a point on its own roll",
  atTable(
    async (table, page) => {
      await table.stage(...STURDY, "set heroes blaster=12D", "fight start --first heroes");
      const phones = [];
      for (const hero of [RHEA, BO, KAY]) phones.push(await table.phoneOf(hero));
      const allTap = (name) => Promise.all(phones.map((phone) => phone.getByRole("button", { name }).tap()));
      const allShow = (text) =>
        Promise.all(phones.map((phone) => phone.locator("#standing").getByText(text).waitFor()));

      await allTap(/^Attack$/);
      await page.locator(".entry:has-text('shoots at')").nth(2).waitFor();
      const totals = () =>
        Object.fromEntries(
          table
            .terminal("log 20")
            .entries.filter(({ amended, rolls }) => !amended && rolls.length > 0)
            .map(({ rolls: [attack] }) => [attack.who, attack.total]),
        );
      const before = totals();
      // A tap that comes sooner is taken for the second half of a doubled one.
      await page.waitForTimeout(600);
      await allTap("Spend a point on attack");
      await allShow("7 Character Points");

      const after = totals();
      for (const hero of [RHEA, BO, KAY]) assert.ok(after[hero] > before[hero], hero);
      assert.equal(await page.locator(".entry:has-text('shoots at')").count(), 3);
    },
    { flags: LAN },
  ),
);
