// Doubled clicks and taps. Each press is given its own time, so the speed of the machine plays no part.

import assert from "node:assert/strict";
import { test } from "node:test";

import { atTable } from "./table.js";

/** Gives a function that presses one spot, so many milliseconds after it was first pressed. */
async function spotOn(page, selector, { touch = false } = {}) {
  const session = await page.context().newCDPSession(page);
  const { x: left, y: top, height } = await page.locator(selector).boundingBox();
  const [x, y, start] = [left + 12, top + height / 2, Date.now()];
  return async (after, clickCount = 1) => {
    const timestamp = (start + after) / 1000;
    if (touch) {
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp });
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    } else {
      for (const type of ["mousePressed", "mouseReleased"])
        await session.send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount, timestamp });
    }
    await page.waitForFunction(() => !document.querySelector("[data-busy]"));
  };
}

const entries = (table) => table.terminal("log 100").entries.length;

test(
  "a doubled tap on a phone leaves the next question open",
  atTable(async (table) => {
    const { links } = table.terminal("add character Rhea --pc", "add character Guard weapon=4D", "invite Rhea");
    const phone = await table.phone(table.url + links[0].path);
    await table.type("attack Rhea Guard --weapon brawl --bonus +20");
    await phone.locator("#question-text", { hasText: "attacks" }).waitFor();

    const tap = await spotOn(phone, ".question .primary", { touch: true });
    await tap(0);
    await phone.locator("#question-text", { hasText: "damage" }).waitFor();
    await tap(350);
    assert.equal(table.terminal("show").pending.name, "damage");
    await tap(60_000);
    await phone.locator(".question").waitFor({ state: "detached" });
  }),
);

for (const touch of [false, true]) {
  test(
    `the GM's doubled ${touch ? "tap" : "click"} answers one question and undoes one step, and three presses undo three`,
    atTable(
      async (table) => {
        table.terminal("add character Hero --pc --count 2", ...Array(12).fill("note one"));
        await table.type("hit heroes 1");
        const answer = await spotOn(table.page, ".question .primary", { touch });
        await answer(0);
        await answer(350, 2);
        assert.equal(table.terminal("show").pending.who, "Hero 2");
        await table.type("cancel");

        const undo = await spotOn(table.page, "#top [data-line=undo]", { touch });
        for (const [run, [times, steps]] of [
          [[0, 120], 1],
          [[0, 350, 700], 3],
          [[0, 150, 300], 3],
        ].entries()) {
          const before = entries(table);
          for (const [nth, time] of times.entries()) await undo(run * 10_000 + time, nth + 1);
          assert.equal(before - entries(table), steps, `presses at ${times}`);
        }
      },
      { hasTouch: touch },
    ),
  );
}

test(
  "pressing again while the server is slow acts once",
  atTable(async (table, page) => {
    table.terminal("sample", "fight start --first foes");
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route("**/ui/command", (route) => released.then(() => route.continue()));
    await page.locator("[data-line='next round']").click();
    await page.keyboard.press("Enter");
    release();
    await table.settled();
    assert.equal(await table.text("#round"), "Round 2");
  }),
);
