// Files in, files out, and the library.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";

import { inBothEditions } from "./editions.js";
import { Server } from "./table.js";

const WORKBOOK = "tests/browser/crew.xlsx";
const FOUNDRY_ACTOR = "crates/sheets/tests/import/fixtures/foundry-npc.json";

/** Presses a button, and gives the name and the text of what it downloads. */
async function download(table, selector) {
  const [file] = await Promise.all([table.page.waitForEvent("download"), table.click(selector)]);
  return [file.suggestedFilename(), readFileSync(await file.path(), "utf8")];
}

inBothEditions("a picked workbook and a dropped actor are shown, then added", async (table, page) => {
  await table.click("#welcome [data-dialog=add]");
  await page.locator("#block-file").setInputFiles(WORKBOOK);
  await page.locator("#preview").locator("h3", { hasText: "Loader Droid" }).waitFor();
  await page.locator("#import [name='--side']").fill("crew");
  await table.click("#import .primary");
  assert.equal((await table.run("show Pell")).side, "crew");

  await page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "warden.json"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    readFileSync(FOUNDRY_ACTOR, "utf8"),
  );
  await page.locator("#preview").getByText("Toll carbine: 4D+2").waitFor();
  await table.click("#import .primary");
  assert.equal((await table.run("show Toll")).skills.blaster, "4D+2");
});

inBothEditions("the library is searched, added from, saved to and deleted from", async (table, page) => {
  await table.type("library");
  await page.locator("#library-search").fill("pack hunter");
  await page.locator("#template-preview").getByText("jaws: STR+1D+1").waitFor();
  assert.equal(await page.locator(".template:visible").count(), 1);
  await table.assertAccessible();
  await page.locator("#library [name='--count']").fill("3");
  await table.press("Enter");
  assert.match(await table.row("Ridge Hound"), /3 of 3/);

  await table.type("library");
  await page.locator("#library-search").fill("riot");
  await table.click("#library .for-gear .primary");
  assert.equal((await table.run("show r1")).armor.name, "riot shell");

  await table.type("show r1");
  await table.click("summary:text('Print it')");
  await page.locator("#save-template [name='--as']").fill("War Hound");
  await table.click("#save-template button");
  assert.match(await table.text("#dialog-notice"), /Saved War Hound/);
  await table.click("dialog [aria-label=Close]");

  await table.type("library");
  await table.click("[aria-label='Delete War Hound']");
  await table.confirm("Delete");
  await page.locator(".template", { hasText: "War Hound" }).waitFor({ state: "detached" });
});

inBothEditions("sheets and the log are downloaded, with what a format loses said", async (table) => {
  await table.type("library add field medic");
  await table.type("show field");
  await table.click("summary:text('Print it')");
  const [name, block] = await download(table, "[aria-label='To hand out'] button:text('Stat block')");
  assert.equal(name, "Field Medic.txt");
  assert.match(block, /^Name: Field Medic\n/);
  assert.match(await table.text("#dialog-notice"), /medpacs/);
  await table.click("dialog .heading [aria-label=Close]");

  await table.click("#top [data-dialog=campaigns]");
  assert.match((await download(table, "dialog button:text('The log')"))[1], /Added Field Medic/);
  await table.assertAccessible();
});

test("an import's key covers its text, and no export names a file", async (context) => {
  const server = await new Server().start();
  context.after(() => server.close());
  const headers = { authorization: `Bearer ${server.key}`, "content-type": "application/json" };
  const post = (path, body) => fetch(server.url + path, { method: "POST", headers, body: JSON.stringify(body) });

  for (const name of ["Cook", "Cook", "Clerk"]) {
    const body = { text: `${name}: All stats 2D.`, options: "--count 1", idempotency_key: "same" };
    assert.equal((await post("/api/import", body)).status, 200);
  }
  const names = server.terminal("show").participants.map(({ name }) => name);
  assert.deepEqual(names.sort(), ["Clerk 1", "Cook 1"]);

  const line = `export -o ${server.home}/out.toml`;
  assert.equal((await post("/api/commands", { line })).status, 403);
  assert.equal((await fetch(`${server.url}/ui/export?${new URLSearchParams({ line })}`, { headers })).status, 403);
  assert.equal((await fetch(`${server.url}/ui/export?line=undo`, { headers })).status, 400);
  assert.equal((await fetch(`${server.url}/ui/export?line=export`)).status, 401);
});
