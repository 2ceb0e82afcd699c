// The standalone edition in more than one window: a second tab, a private window, and the table view.

import assert from "node:assert/strict";
import { test } from "node:test";

import { downloadBackup, inTheProgram, sendLine, standalone } from "./editions.js";
import { png } from "./maps.js";

const commands = (log) => log.entries.map(({ command }) => command);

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
  "a private window that has storage is warned that it will not last, and sees no other window's campaign",
  standalone(async (table) => {
    await table.run("add character Rhea");
    table.page = await table.visit(table.site.url);
    await table.started();
    assert.match(await table.text("#welcome"), /A private window erases it on closing/);
  }),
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
    await table.click("#top [data-view=map]");
    await table.click("#map [data-dialog=map]");
    await page.locator("#map-file").setInputFiles({ name: "floor.png", buffer: png(30, 20), mimeType: "image/png" });
    await page.locator("#board img").waitFor();
    assert.equal(await tv.locator("#board img").count(), 0);
    await table.type("map share");
    await tv.waitForFunction(() => document.querySelector("#board img")?.naturalWidth === 30);

    await page.close();
    await tv.locator("#connection", { hasText: "is not open" }).waitFor();
    table.page = await table.tab();
    await table.started();
    await table.type("reveal Lurker");
    await tv.locator("#figures").getByText("Lurker").waitFor();
  }),
);
