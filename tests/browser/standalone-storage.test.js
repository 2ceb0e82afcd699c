// What the standalone edition has stored outlives a killed browser, a full storage and a new release.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";

import { downloadBackup, inTheProgram, isKeptOffline, standalone } from "./editions.js";

test(
  "a browser that is killed amid commands loses none that it had answered",
  standalone(async (table) => {
    await table.run("add character Rhea credits=0");
    let answered = 0;
    for (const more of [3, 25, 8]) {
      const goal = answered + more;
      let killed;
      await table.page.exposeFunction(
        "answered",
        () => (killed ??= ++answered >= goal ? table.kill() : undefined) && 0,
      );
      await table.page.evaluate(async () => {
        const { post } = await import(new URL("server.js", document.querySelector("script[type=module]").src));
        const award = () => post("/ui/command", { line: "award Rhea credits=1", typed: true });
        (async () => {
          while (await award()) window.answered();
        })();
      });
      await table.context.waitForEvent("close", { timeout: 60_000 });
      await killed;

      await table.launch();
      const { credits } = await table.run("show Rhea");
      assert.ok(credits >= answered, `${credits} of ${answered} were kept`);
      assert.equal((await table.run("log 1000")).entries.length, 1 + credits);
      answered = credits;
    }
    await table.click("#top [data-dialog=campaigns]");
    // Restoring looks at every page of the file.
    inTheProgram(table, join(table.home, "checked.wilddie"), "restore", await downloadBackup(table));
  }),
);

test(
  "a full storage refuses the command, keeps the rest, and still gives a backup",
  standalone(async (table) => {
    const origin = new URL(table.site.url).origin;
    const limit = async (room) => {
      const devtools = await table.context.newCDPSession(table.page);
      const { usage } = await devtools.send("Storage.getUsageAndQuota", { origin });
      await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: room && usage + room });
    };
    await isKeptOffline(table.page);
    await limit(150_000);
    // The browser hands out room in advance, so the limit tells only on files that are opened after it.
    await table.page.reload();
    await table.started();
    let done = 0;
    for (; done < 400; done++) {
      await table.type(`add character Crowd${done} --count 20`);
      if (await table.page.locator("#notice .refusal").count()) break;
    }
    assert.match(await table.text("#notice"), /storage is full, so nothing was changed/);
    await table.page.reload();
    await table.started();
    assert.equal((await table.run("show")).participants.length, 20 * done);
    await table.click("#top [data-dialog=campaigns]");
    const checked = join(table.home, "checked.wilddie");
    inTheProgram(table, checked, "restore", await downloadBackup(table));
    assert.equal(inTheProgram(table, checked, "show").participants.length, 20 * done);

    await limit(undefined);
    await table.run("add character Last --count 20");
    assert.equal((await table.run("show")).participants.length, 20 * (done + 1));
  }),
);

/** Runs in a page of the site's host. */
async function putInStorage(files) {
  for (const [path, base64] of Object.entries(files)) {
    const names = path.split("/");
    let folder = await navigator.storage.getDirectory();
    for (const name of names.slice(0, -1)) folder = await folder.getDirectoryHandle(name, { create: true });
    const file = await (await folder.getFileHandle(names.at(-1), { create: true })).createWritable();
    await file.write(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
    await file.close();
  }
}

test(
  "what the first release stored in a browser still opens",
  standalone(
    async (table) => {
      // Each file of the browser's storage, by its path. This is never made anew.
      const stored = JSON.parse(gunzipSync(readFileSync("tests/browser/stored/index-1.json.gz")));
      table.page = await table.visit(`${table.site.url}service-worker.js`);
      await table.page.evaluate(putInStorage, stored);
      await table.page.goto(table.site.url);
      await table.started();
      assert.match(await table.row("Vosk"), /wounded/);
      await table.run("undo", "library add Boss");
      assert.match(await table.row("Vosk"), /healthy/);
      await table.click("#top [data-dialog=campaigns]");
      assert.match(await table.text("dialog"), /Salt and Ash[^]*campaign[^]*Go back to an automatic backup/);
    },
    // The page that puts the files there has no icon.
    { expected: /404/ },
  ),
);
