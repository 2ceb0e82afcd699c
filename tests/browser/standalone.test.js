// What only the standalone edition has to get right: its storage, its tabs, and being offline.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";

import { sendLine, standalone } from "./editions.js";
import { BUILT, gzippedBytes } from "./site.js";
import { PROGRAM } from "./table.js";

const notes = (count, text = "step") => Array.from({ length: count }, (_, nth) => `note ${text} ${nth + 1}`);
const commands = (log) => log.entries.map(({ command }) => command);

async function downloadBackup(table, selector = "dialog [data-download]") {
  const [file] = await Promise.all([table.page.waitForEvent("download"), table.click(selector)]);
  const path = join(table.home, file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

async function restore(table, file, name) {
  await table.page.locator("#restore [type=file]").setInputFiles(file);
  await table.page.locator("#restore [name=name]").fill(name);
  await table.click("#restore button");
}

function inTheProgram(table, campaign, ...words) {
  return JSON.parse(execFileSync(PROGRAM, ["--campaign", campaign, "--json", ...words], { env: table.env }));
}

function isKeptOffline(page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller);
}

test(
  "after one visit it can be installed, and plays with its host gone",
  standalone(async (table) => {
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
    await (await table.tab("index.html?from=home")).locator("#curtain").waitFor();
  }),
);

/** The same files as a later version would have them, and none of this one's. */
function laterVersion(folder) {
  const version = readdirSync(BUILT).find((name) => /^[\da-f]{16}$/.test(name));
  cpSync(BUILT, folder, { recursive: true });
  renameSync(join(folder, version), join(folder, "later"));
  for (const file of ["index.html", "table/index.html", "service-worker.js"].map((name) => join(folder, name)))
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
  "a second tab waits, can take over, and gives way again",
  standalone(async (table, first) => {
    await table.type("note from the first");
    const second = await table.tab();
    assert.match(await second.innerText("#curtain"), /open in another tab/);
    await table.assertAccessible(second);
    await second.keyboard.press("Escape");
    await second.keyboard.press("Escape");
    await table.type("note still the first");

    await second.getByRole("button", { name: "Play here" }).click();
    await table.started(second);
    assert.match(await first.innerText("#curtain"), /open in another tab/);
    await second.evaluate(sendLine, "note from the second");

    await second.close();
    await first.locator(".entry.last", { hasText: "from the second" }).waitFor();
    await table.started(first);
    assert.deepEqual(commands(await table.run("log")), [
      "note from the first",
      "note still the first",
      "note from the second",
    ]);
  }),
);

test(
  "a campaign goes to the program and back as the same file, with its undo",
  standalone(async (table, page) => {
    await table.run("sample", "hit Vosk 14 -r resistance=10", "library save Vosk --as Boss");
    await table.click("#top [data-dialog=campaigns]");
    const file = await downloadBackup(table);
    inTheProgram(table, join(table.home, "restored.wilddie"), "restore", file);
    assert.equal(table.terminal("library list Boss").templates[0].name, "Boss");
    assert.deepEqual(inTheProgram(table, file, "show"), await table.run("show"));
    inTheProgram(table, file, "add", "character", "Zoë", "--pc");
    const { links } = inTheProgram(table, file, "invite");

    await restore(table, file, "Back again: part 2");
    assert.match(await table.text("#top"), /Back again: part 2/);
    assert.deepEqual(await table.run("show"), inTheProgram(table, file, "show"));
    await table.run("undo", "undo");
    assert.match(await table.row("Vosk"), /healthy/);
    await table.click("#top [data-dialog=campaigns]");
    const again = readFileSync(await downloadBackup(table), "latin1");
    assert.ok(links.length > 0 && links.every(({ path }) => !again.includes(path.slice(-32))));

    await restore(table, { name: "x.wilddie", mimeType: "", buffer: readFileSync(file).subarray(0, -100) }, "Cut");
    assert.match(await table.text("#dialog-notice"), /not a wilddie backup, or is damaged/);
    await table.click("[aria-label='Delete campaign']");
    assert.match(await table.text("#ask"), /erased for good/);
    await table.confirm("Delete");
    assert.equal(await page.locator("[data-switch]").count(), 0);
  }),
);

test(
  "a backup that is dropped on the page is offered under a name that is free",
  standalone(async (table, page) => {
    await table.run("add character Rhea");
    await table.click("#top [data-dialog=campaigns]");
    const bytes = [...readFileSync(await downloadBackup(table))];
    await table.press("Escape");
    await page.locator("dialog").waitFor({ state: "detached" });
    await page.evaluate((bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "Campaign backup (1).wilddie"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, bytes);
    await page.locator("#restore button:focus").waitFor();
    await table.press("Enter");
    assert.equal(await table.text("#top [data-dialog=campaigns]"), "Campaign 2");
    assert.match(await table.row("Rhea"), /healthy/);
  }),
);

test("it is at most 4 MB to download", () => assert.ok(gzippedBytes() <= 4e6, `it is ${gzippedBytes()} bytes`));

test(
  "it says where the campaign lives, and prompts for a backup when one is due",
  standalone(async (table, page) => {
    assert.match(await table.text("#welcome"), /in this browser on this device only. A private window erases it/);
    await table.run(...notes(19));
    assert.equal(await page.locator("#backup-due").count(), 0);
    await table.run("note one more");
    await table.assertAccessible();
    await downloadBackup(table, "#backup-due button");
    assert.equal(await page.locator("#backup-due").count(), 0);

    await table.type("note after the backup");
    await table.click("#top [data-dialog=campaigns]");
    assert.match(await table.text("#last-backup"), /^1 change since your backup of 2\d{3}-/);
    await page.evaluate(() => (navigator.storage.persist = async () => false));
    await table.click("[data-persist]");
    await page.locator("#dialog-notice", { hasText: "will not promise" }).waitFor();
    await page.evaluate(() => (navigator.storage.persist = async () => true));
    await table.click("[data-persist]");
    await page.locator("dialog .kept", { hasText: "Clearing the browser's site data" }).waitFor();

    await table.click("summary:text('Go back to an automatic backup')");
    await table.click("[data-go-back]");
    await table.confirm("Go back");
    assert.match(await table.text(".entry.last"), /one more/);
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

test(
  "a simulation ends when another campaign is opened",
  standalone(async (table, page) => {
    await table.click("button:text('Play the sample fight')");
    await table.weighed();
    const [worker] = await Promise.all([page.waitForEvent("worker"), table.type("sim --trials 100000000")]);
    await table.click("#top [data-dialog=campaigns]");
    await page.locator("#new-campaign input").fill("Second");
    await Promise.all([worker.waitForEvent("close"), table.press("Enter")]);
  }),
);

test(
  "a private window that has storage is warned that it will not last, and sees no other window's campaign",
  standalone(async (table) => {
    await table.run("add character Rhea");
    table.page = await table.visit(table.site.url);
    await table.started();
    assert.match(await table.text("#welcome"), /A private window erases it on closing/);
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

test(
  "a window that is given no storage says so, and can play without",
  standalone(async (table) => {
    const page = await table.visit("about:blank");
    await page.addInitScript(() => {
      navigator.storage.getDirectory = () => Promise.reject(new DOMException("refused", "SecurityError"));
    });
    await page.goto(table.site.url);
    assert.match(await page.innerText("#curtain"), /Nothing can be saved[^]*private window/);
    await page.getByRole("button", { name: "Play without saving" }).click();
    table.page = page;
    await table.started();
    await table.click("button:text('Play the sample fight')");
    assert.match(await table.text("#backup-due"), /Not saved/);
    assert.equal(inTheProgram(table, await downloadBackup(table, "#backup-due button"), "show", "Rhea").name, "Rhea");
  }),
);

test(
  "the table view follows in a second window, and shows nothing hidden",
  standalone(async (table, page) => {
    await table.run("sample", "add character Lurker --hidden");
    await table.click("[data-dialog=players]");
    assert.match(await table.text("dialog"), /phones need the wilddie program/);
    const [tv] = await Promise.all([page.waitForEvent("popup"), table.click("[data-table-view]")]);
    await tv.locator("#figures").getByText("Rhea").waitFor();
    await table.click("dialog [aria-label=Close]");
    await table.type("hit Vosk 14 -r resistance=10");
    await tv.locator("#earlier").getByText("Vosk is wounded").waitFor();
    assert.doesNotMatch(await tv.content(), /Lurker/);

    await page.close();
    await tv.locator("#connection", { hasText: "is not open" }).waitFor();
    table.page = await table.tab();
    await table.started();
    await table.type("reveal Lurker");
    await tv.locator("#figures").getByText("Lurker").waitFor();
  }),
);
