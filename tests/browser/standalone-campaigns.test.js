// The standalone edition's campaigns: their backups, and the way to and from the program.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { downloadBackup, inTheProgram, standalone } from "./editions.js";

const notes = (count) => Array.from({ length: count }, (_, nth) => `note step ${nth + 1}`);

async function restore(table, file, name) {
  await table.page.locator("#restore [type=file]").setInputFiles(file);
  await table.page.locator("#restore [name=name]").fill(name);
  await table.click("#restore button");
}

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
