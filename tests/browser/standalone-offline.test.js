// The standalone edition with its host gone, and when its host has a new version.

import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { isKeptOffline, standalone } from "./editions.js";
import { BUILT, gzippedBytes } from "./site.js";

test("it is at most 4 MB to download", () => assert.ok(gzippedBytes() <= 4e6, `it is ${gzippedBytes()} bytes`));

test(
  "after one visit it can be installed, and plays with its host gone",
  standalone(
    async (table) => {
      await isKeptOffline(table.page);
      const devtools = await table.context.newCDPSession(table.page);
      assert.deepEqual((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors, []);
      await table.click("button:text('Play the sample fight')");
      await table.context.close();
      await table.site.stop();

      await table.launch();
      assert.match(await table.row("Rhea"), /healthy/);
      await table.type("sim --trials 50");
      await table.page.locator(".sim-result .chance").waitFor();
      await (await table.tab("table/")).locator("#figures").getByText("Rhea").waitFor();
      await (await table.tab("manual/map.html")).getByRole("heading", { name: "The battle map" }).waitFor();
      await (await table.tab("index.html?from=home")).locator("#curtain").waitFor();
    },
    { expected: /ERR_FAILED|ERR_CONNECTION_REFUSED/ },
  ),
);

/** The same files as a later version would have them, and none of this one's. */
function laterVersion(folder) {
  const version = readdirSync(BUILT).find((name) => /^[\da-f]{16}$/.test(name));
  cpSync(BUILT, folder, { recursive: true });
  renameSync(join(folder, version), join(folder, "later"));
  for (const file of ["index.html", "table/index.html", "manual/index.html", "service-worker.js"].map((name) =>
    join(folder, name),
  ))
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(version, "later"));
  return folder;
}

test(
  "a new version waits for the GM, and the open table plays on meanwhile",
  standalone(async (table, page) => {
    const version = (page) => page.getAttribute("script[type=module]", "src");
    await isKeptOffline(page);
    await table.click("button:text('Play the sample fight')");
    const [tv, old] = [await table.tab("table/"), await version(page)];
    table.site.root = laterVersion(join(table.home, "later"));
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await page.locator("#update").waitFor();

    // This starts a worker, whose files the host no longer has.
    await table.type("sim --trials 50");
    await page.locator(".sim-result .chance").waitFor();
    await page.reload();
    await table.started();
    assert.equal(await version(page), old);
    await table.type("note before the update");

    await Promise.all([page.waitForEvent("load"), tv.waitForEvent("load"), page.click("#update button")]);
    await table.started();
    assert.deepEqual([await version(page), await version(tv)], ["later/main.js", "../later/phone.js"]);
    assert.match(await table.text(".entry.last"), /before the update/);
    await page.waitForFunction(async () => (await caches.keys()).length === 1);
  }),
);
