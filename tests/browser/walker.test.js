// The GM and two players press controls at random. WALKS=1,2,3 takes other seeds, and STEPS a longer walk.

import assert from "node:assert/strict";
import { test } from "node:test";

import { LAN, atTable } from "./table.js";
import { everythingSaid, pressOne } from "./walker.js";

const SEEDS = (process.env.WALKS ?? "1").split(",").map(Number);
const STEPS = Number(process.env.STEPS ?? 150);
const LONGEST_STAY = 20;
const COMMAND_LINE_TALK = /`|(^|\s)--?[a-z]|usage:|do not go together|\b[a-z-]+(\.[a-z-]+){2}|\b[a-z-]+=/i;

/** The generator of Park and Miller. */
function numbersFrom(seed) {
  let state = seed * 48271;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** Follows what one page sends, and notes each refusal. */
function follow(page) {
  const follower = { page, done: 0, refusals: [], reading: [] };
  page.on("response", (response) => {
    if (!/\/(command|deeds|import)$/.test(response.url())) return;
    if (response.ok()) follower.done += 1;
    else follower.reading.push(response.json().then(({ error }) => follower.refusals.push(error)));
  });
  return follower;
}

/** A phone hears of a change a moment later. It is up to date once it shows what it would be sent now. */
async function catchUp(phone) {
  await phone.waitForFunction(() => !document.querySelector("[data-busy]"));
  const sent = await (await fetch(phone.url())).text();
  await phone.waitForFunction((html) => {
    const page = new DOMParser().parseFromString(html, "text/html");
    // The script fills in the map's scale and its hint.
    const textOf = (phone) => {
      phone.querySelectorAll("#map-page [data-keep]").forEach((filled) => filled.remove());
      return phone.textContent;
    };
    return textOf(page.querySelector("#phone")) === textOf(document.querySelector("#phone").cloneNode(true));
  }, sent);
}

async function catchUpScreen(table) {
  const headers = { authorization: `Bearer ${table.key}` };
  await table.weighed();
  const [, version] = /data-version="([^"]*)"/.exec(await (await fetch(table.url, { headers })).text());
  await table.page.locator(`#screen[data-version="${version}"]`).waitFor();
  await table.weighed();
}

const isAsking = async ({ page }) => (await page.locator(".question").count()) > 0;

async function walk(table, sample, seed) {
  await table.click(`button:text('Play the sample ${sample}')`);
  const players = table.terminal("invite").links.slice(0, 2);
  const phones = await Promise.all(players.map(({ path }) => table.phone(table.lan + path)));
  const [gm, ...others] = [table.page, ...phones].map(follow);
  const [next, pressed, faults] = [numbersFrom(seed), [], new Set()];

  for (let step = 0; step < STEPS; step++) {
    // A dialog with many controls, such as that for a new character, would otherwise hold the walk for good.
    const [close, isAsked] = [
      gm.page.locator("#screen dialog [aria-label=Close]"),
      await gm.page.locator("#ask").count(),
    ];
    if (step % LONGEST_STAY === 0 && !isAsked && (await close.count())) await close.dispatchEvent("click");
    await catchUpScreen(table);
    let who = next() < 0.7 || (await gm.page.locator("#ask").count()) ? gm : others[Math.floor(next() * 2)];
    if (who !== gm) await catchUp(who.page);
    // A tap would only wait for somebody else's answer.
    if ((await isAsking(gm)) && !(await isAsking(who))) who = gm;

    const { what, looksOpen } = await who.page.evaluate(pressOne, [next(), next()]);
    pressed.push(what);
    await (who === gm ? table.weighed() : catchUp(who.page));
    await Promise.all(who.reading.splice(0));
    for (const { code, message } of who.refusals.splice(0))
      if (looksOpen && code !== "doubtful") faults.add(`step ${step}, ${what}: ${message}`);
    for (const { where, text } of await who.page.evaluate(everythingSaid))
      if (COMMAND_LINE_TALK.test(text)) faults.add(`in ${where}: ${text}`);
  }
  assert.deepEqual([...faults], []);
  assert.ok(gm.done > STEPS / 20, `the walk played nothing: ${pressed.join(", ")}`);
}

for (const seed of SEEDS) {
  for (const [nth, sample] of ["fight", "chase", "siege", "in space"].entries()) {
    test(
      `a walk through the sample ${sample}, with seed ${seed}`,
      atTable((table) => walk(table, sample, seed * 4 + nth), { flags: LAN, seed, expected: /status of 4(03|09|22)/ }),
    );
  }
}
