// Players online, through a proxy, and what the public port keeps from them.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";

import { Nginx, ask, freePort, isListening } from "./nginx.js";
import { LAN, PROGRAM, Server, atTable } from "./table.js";

const CAST = [
  "add character Rhea blaster=5D weapon=4D --pc",
  "add character Bo --pc",
  "add character Guard strength=17D note=bribezz",
  "add character Lurkerzz --hidden",
];

test("a player plays through a proxy that buffers and drops idle requests", { timeout: 120_000 }, (context) =>
  atTable(
    async (table, page) => {
      const port = await freePort();
      const proxy = await new Nginx().start(table.home, port);
      context.after(() => proxy.stop());
      await table.stage(...CAST, "invite");
      await table.click("[data-dialog=players]");
      await table.click("#way-online summary");
      await page.getByLabel("It forwards to the port").fill(String(port));
      await page.getByLabel("The public address").fill("http://table.example.org");
      await table.click("#online button");
      assert.match(await page.getAttribute("#online", "data-mistake"), /must start with https/);
      await page.getByLabel("The public address").fill(`${proxy.url.toUpperCase()}/`);
      await table.click("#online button");
      await table.assertAccessible();
      const invite = page.locator(".invites li", { hasText: "Rhea" });
      const link = await invite.getByRole("link").getAttribute("href");
      assert.ok(link.startsWith(`${proxy.url}/play/`), link);

      const phone = await table.visit(link, { ignoreHTTPSErrors: true, viewport: { width: 360, height: 740 } });
      await invite.locator(".badge.good").waitFor();
      await phone.evaluate(() => {
        const connection = document.querySelector("#connection");
        new MutationObserver(() => (window.complaint ||= connection.textContent)).observe(connection, {
          childList: true,
        });
      });
      await proxy.hasDroppedARequest();
      table.terminal("fight start --first heroes");
      await phone.locator("#when", { hasText: "Your turn" }).waitFor();
      await phone.locator("#attack .primary").click();
      await page.locator("#entries", { hasText: "Rhea shoots at Guard" }).waitFor();
      assert.ok(
        !(await phone.evaluate(() => window.complaint)),
        "an idle request that was dropped is no lost connection",
      );

      await table.click("button:text('Go offline')");
      assert.equal(await isListening(port), false);
      await phone.locator("#connection", { hasText: "Not connected" }).waitFor();
      assert.equal(await page.getByLabel("The public address").inputValue(), `${proxy.url.toUpperCase()}/`);
      await table.click("#online button");
      await phone.locator("#connection:empty").waitFor({ state: "attached" });
    },
    { expected: /422|502|504/ },
  )(),
);

function behindAProxy(play) {
  return async (context) => {
    const [server, port] = [new Server(), await freePort()];
    const proxy = await new Nginx().start(server.home, port);
    context.after(() => proxy.stop().then(() => server.close()));
    server.flags = [...LAN, "--tablet", "--public-url", proxy.url, "--public-port", String(port)];
    await server.start();
    const [rhea, bo] = server.terminal(...CAST, "invite").links.map(({ path }) => path);
    await play({ server, proxy, rhea, bo });
  };
}

test(
  "the public port has no route, script or secret of the GM's, whatever key is shown",
  behindAProxy(async ({ server, proxy, rhea }) => {
    const keys = [server.key, new URL(server.tablet).searchParams.get("key")];
    const ui = ["screen", "command", "news", "export?line=export", "rules/download", "import", "sim/cancel"];
    const own = ["campaigns/backup", "campaigns/switch", "network/tablet", "network/online/off"];
    const api = ["commands", "state", "events", "import", "openapi.json"].map((name) => `/api/${name}`);
    const sideways = [`${rhea}/../../api/state`, `${rhea}/..%2f..%2fui/screen`, "/assets/../ui/news", "//api/state"];
    const paths = [
      "/",
      "/docs",
      "/assets/main.js",
      ...api,
      ...[...ui, ...own].map((name) => `/ui/${name}`),
      ...sideways,
    ];
    let heard = "";
    for (const key of keys) {
      const cookie = `wilddie-${new URL(server.url).port}=${key}`;
      const headers = { authorization: `Bearer ${key}`, cookie, "content-type": "application/json" };
      for (const path of [...paths, `/?key=${key}`]) {
        for (const request of [{ method: "GET" }, { method: "POST", body: "{}" }]) {
          const { status, text } = await proxy.ask(path, { headers, ...request });
          assert.equal(status, 404, `${request.method} ${path}`);
          heard += text;
        }
      }
    }
    for (const path of [rhea, `${rhea}/news`, ...readdirSync("crates/screen/assets").map((name) => `/assets/${name}`)])
      heard += (await proxy.ask(path)).text;
    assert.match(heard, /Guard/);
    for (const secret of [...keys, "bribezz", "Lurkerzz", "17D", server.home, server.url, server.lan])
      assert.ok(!heard.includes(secret), secret);
  }),
);

test(
  "the public port takes its own Host and Origin, and no other",
  behindAProxy(async ({ server, proxy, rhea }) => {
    const [direct, host] = [`http://127.0.0.1:${server.public_port}`, new URL(proxy.url).host];
    assert.equal((await ask(direct, rhea, { headers: { host, origin: proxy.url } })).status, 200);
    for (const other of [new URL(direct).host, new URL(server.url).host, "localhost", `x.${host}`]) {
      const { text } = await ask(direct, rhea, { headers: { host: other, "x-forwarded-host": host } });
      assert.match(text, /wrong-host/, other);
    }
    const opened = await ask(direct, rhea, { headers: { accept: "text/html" } });
    assert.match(opened.text, /<p>Tell the GM: this is not the public address/);
    for (const origin of [`http://${host}`, "https://localhost", server.url, "null"])
      assert.match((await proxy.ask(`${rhea}/deeds`, { method: "POST", headers: { origin } })).text, /wrong-origin/);
    // A proxy that is pointed at the screen's port by mistake gets nothing either.
    for (const door of [server.url, server.lan])
      assert.match((await ask(door, rhea, { headers: { host } })).text, /wrong-host/);
  }),
);

test(
  "a flood on one link, or of made-up links, holds up no other player",
  behindAProxy(async ({ server, proxy, rhea, bo }) => {
    const [direct, headers] = [`http://127.0.0.1:${server.public_port}`, { host: new URL(proxy.url).host }];
    // A deed with no body is refused without any work, so that a slow machine still asks fast enough.
    const knock = async (path) => (await ask(direct, `${path}/deeds`, { method: "POST", headers })).status;
    const madeUp = (nth) => `/play/${String(nth).padStart(32, "0")}`;
    // The server learns of a terminal's new links a moment later.
    await ask(server.url, bo);
    await pause(600);
    for (const flood of [() => rhea, madeUp]) {
      const statuses = await Promise.all(Array.from({ length: 300 }, (_, nth) => knock(nth % 30 ? flood(nth) : bo)));
      assert.ok(statuses.includes(429));
      assert.deepEqual(new Set(statuses.filter((_, nth) => nth % 30 === 0)), new Set([400]));
    }
  }),
);

test("a public address or port that cannot work stops the start, with the cause", async (context) => {
  const server = new Server();
  context.after(() => server.close());
  const port = String(await freePort());
  for (const [flags, cause] of [
    [["--public-url", "http://t.example.org"], /must start with https/],
    [["--public-url", "t.example.org", "--public-port", port], /port of the GM's screen/],
    [["--public-port", "1"], /--public-url/],
  ]) {
    const words = ["serve", "--no-open", "--port", port, ...flags];
    assert.match(spawnSync(PROGRAM, words, { env: server.env, encoding: "utf8", timeout: 20_000 }).stderr, cause);
  }
});
