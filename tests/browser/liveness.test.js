// Pages stay up to date, and long odds hold up nothing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";

import { Server, atTable } from "./table.js";

/** These would take many minutes. */
const CROWD = ["add character Guard --count 1500 blaster=4D weapon=4D", "add character Rhea strength=30D --pc"];
const ENDLESS = "odds attack guards Rhea --times 100 --overrule";

test(
  "sixteen tabs of one browser all act and keep up",
  atTable(async (table) => {
    const { links } = table.terminal("add character Rhea --pc", "invite Rhea");
    const context = await table.browser.newContext();
    const tabs = [];
    for (const url of [...Array(8).fill(`/?key=${table.key}`), ...Array(8).fill(links[0].path)]) {
      tabs.push(await context.newPage());
      await tabs.at(-1).goto(table.url + url);
    }
    await tabs[0].locator("#command").fill("add character Latecomer");
    await tabs[0].keyboard.press("Enter");
    for (const tab of tabs) await tab.locator(".pick, .figure").getByText("Latecomer").waitFor({ state: "attached" });
  }),
);

/** A locked phone's request for news dies without a word, as this one's does. */
async function phoneThatCanSleep(table, url) {
  const phone = await table.phone("about:blank");
  await phone.addInitScript(() => {
    const { fetch } = window;
    window.fetch = (path, { signal }) => {
      if (!path.includes("?seen=")) return fetch(path, { signal });
      window.isLost = true;
      return new Promise((_, fail) => signal.addEventListener("abort", fail));
    };
  });
  await phone.clock.install();
  await phone.goto(url);
  const fallsAsleep = async () => {
    while (!(await phone.evaluate(() => window.isLost))) await pause(20);
    await phone.evaluate(() => (window.isLost = false));
  };
  const wake = () => phone.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  return { phone, fallsAsleep, wake };
}

test(
  "a phone catches up when it wakes, or soon after its request has died, and goes blank if its link was revoked meanwhile",
  atTable(
    async (table) => {
      const { links } = table.terminal("add character Rhea --pc", "invite Rhea");
      const { phone, fallsAsleep, wake } = await phoneThatCanSleep(table, table.url + links[0].path);
      await phone.getByLabel("Table", { exact: true }).check();
      await fallsAsleep();
      table.terminal("add character Kit");
      await wake();
      await phone.locator("#figures").getByText("Kit").waitFor();

      await fallsAsleep();
      table.terminal("add character Bo");
      await phone.clock.runFor(15_000);
      await phone.locator("#figures").getByText("Bo").waitFor();

      await fallsAsleep();
      table.terminal("revoke Rhea");
      await wake();
      await phone.getByText("does not work any more").waitFor();
    },
    { expected: /403/ },
  ),
);

test(
  "long odds hold up no command and no phone, and stop when their asker has gone",
  { timeout: 120_000 },
  async (context) => {
    const server = await new Server().start();
    context.after(() => server.close());
    const { links } = server.terminal(...CROWD, "invite Rhea");
    const headers = { authorization: `Bearer ${server.key}`, "content-type": "application/json" };
    const send = (line, signal, path = "/api/commands") =>
      fetch(server.url + path, { method: "POST", headers, body: JSON.stringify({ line }), signal });

    const asker = new AbortController();
    const paths = [...Array(6).fill("/api/commands"), ...Array(6).fill("/ui/odds")];
    const waiting = paths.map((path) => send(ENDLESS, asker.signal, path).catch(() => "gone"));
    for (const line of ["note one", "note two"]) assert.equal((await send(line)).status, 200);
    assert.equal((await fetch(server.url + links[0].path)).status, 200);

    asker.abort();
    assert.deepEqual(new Set(await Promise.all(waiting)), new Set(["gone"]));
    for (const path of new Set(paths)) assert.match(await (await send("odds roll 3D --vs 9", null, path)).text(), /3D/);
  },
);

test(
  "typing in the command bar cancels its earlier odds, and a command does not wait for them",
  atTable(async (table, page) => {
    table.terminal(...CROWD, "set guards scene=Elsewhere");
    await page.locator(".pick[data-actor=Rhea]").waitFor();
    await table.settled();
    const asked = page.waitForRequest("**/ui/odds");
    await table.type(ENDLESS);
    await asked;
    await table.click("#top [data-line=undo]");
    await page.locator(".pick[data-actor=Guard]").waitFor();
    await page.locator("#command").fill("roll 3D --vs 9");
    await page.locator("#command-odds").getByText("to succeed with 3D").waitFor();
  }),
);
