// The GM's screen on a tablet, and the address that it and the phones reach.

import assert from "node:assert/strict";
import { test } from "node:test";

import { isListening } from "./nginx.js";
import { LAN, atTable } from "./table.js";

const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true };

async function status(url, key, method = "GET") {
  const headers = { authorization: `Bearer ${key}`, "content-type": "application/json" };
  return (await fetch(url, { method, headers, body: method === "POST" ? "{}" : undefined })).status;
}

test(
  "a tablet plays by a key of its own, which opens nothing else and can be revoked",
  atTable(
    async (table, page) => {
      assert.equal(await status(`${table.lan}/ui/screen`, table.key, "POST"), 404);
      await table.click("[data-dialog=players]");
      await table.click("#way-tablet summary");
      const newLink = async () => {
        await table.click("button:text('Make a code for my tablet')");
        return page.getAttribute("[data-for='your own tablet']", "data-copy");
      };
      const link = await newLink();
      await page.getByRole("img", { name: "The link for your tablet" }).waitFor();
      await table.assertAccessible();

      const tablet = await table.visit("about:blank", TABLET);
      // A page on the Wi-Fi has neither of these. One on loopback, which stands in for it, does.
      await tablet.addInitScript(() => delete Crypto.prototype.randomUUID && delete Navigator.prototype.clipboard);
      await tablet.goto(link);
      assert.equal(tablet.url(), `${table.lan}/`);
      await tablet.getByRole("button", { name: "Play the sample fight" }).tap();
      await page.locator(".pick[data-actor=Rhea]").waitFor();
      await tablet.getByRole("button", { name: "Players" }).tap();
      await tablet.getByRole("button", { name: "Invite everyone" }).tap();
      await tablet.getByRole("button", { name: "Copy the link" }).first().tap();
      await tablet.locator("#dialog-notice", { hasText: `${table.lan}/play/` }).waitFor();

      const key = new URL(link).searchParams.get("key");
      assert.ok(!(await tablet.content()).includes(key) && (await tablet.locator("[data-post]").count()) === 0);
      assert.equal(await status(`${table.lan}/ui/screen`, key, "POST"), 200);
      assert.equal(await status(`${table.lan}/ui/screen`, table.key, "POST"), 404);
      assert.equal(await status(`${table.lan}/ui/network/tablet/off`, key, "POST"), 404);
      assert.equal(await status(`${table.lan}/api/state`, key), 404);
      assert.equal(await status(`${table.url}/api/state`, key), 401);

      await table.click("button:text('Revoke the tablet')");
      await tablet.getByText("This tablet's key has ended").waitFor();
      assert.notEqual(await newLink(), link);
      assert.equal(await status(`${table.lan}/ui/screen`, key, "POST"), 404);

      const fresh = await page.getAttribute("[data-for='your own tablet']", "data-copy");
      await Promise.all([tablet.waitForRequest(/news\?seen=/), tablet.goto(fresh)]);
      await table.click("#way-wifi summary");
      await table.click("button:text('Let no device connect')");
      await tablet.locator("body.prose", { hasText: "This tablet's key has ended" }).waitFor();
    },
    { flags: LAN, expected: /401|ERR_CONNECTION/ },
  ),
);

test(
  "a restart ends the tablet's key, and the GM is told that the phones are shut out",
  atTable(
    async (table, page) => {
      const [link, { port }] = [table.tablet, new URL(table.url)];
      await table.kill();
      table.flags = LAN;
      await table.start(port);
      assert.equal((await fetch(link)).status, 401);
      await table.kill();
      table.flags = [];
      await table.start(port);
      await page.locator("#notice", { hasText: "Phones on the Wi-Fi can no longer connect" }).waitFor();
      await table.click("#notice button:text('Open Players')");
      await page.getByRole("button", { name: "Let phones connect" }).waitFor();
    },
    { flags: [...LAN, "--tablet"], expected: /ERR_/ },
  ),
);

test(
  "the GM moves to another address, and shuts all devices out, without a restart",
  atTable(
    async (table, page) => {
      const { links } = await table.stage("add character Rhea --pc", "invite Rhea");
      const { port } = new URL(table.url);
      await table.click("[data-dialog=players]");
      await table.click("#way-wifi summary");
      assert.equal(await page.getByLabel("This computer's address").inputValue(), "127.0.0.2");
      // The list has no loopback address, and a test listens on no other.
      await page.getByLabel("This computer's address").evaluate((list) => {
        list.replaceChildren(new Option("127.0.0.3"));
        list.form.requestSubmit();
      });
      await table.settled();
      const link = await page.locator(".invites").getByRole("link").getAttribute("href");
      assert.equal(link, `http://127.0.0.3:${port}${links[0].path}`);
      assert.equal((await fetch(link)).status, 200);
      assert.equal(await isListening(port, "127.0.0.2"), false);

      await table.click("button:text('Let no device connect')");
      await page.getByRole("button", { name: "Let phones connect" }).waitFor();
      await assert.rejects(fetch(link));
    },
    { flags: LAN },
  ),
);
