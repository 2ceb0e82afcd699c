// Nothing is lost, leaked, or done in the wrong campaign.

import assert from "node:assert/strict";
import { copyFileSync, existsSync, readFileSync, renameSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { LAN, atTable } from "./table.js";

const file = (table) => join(table.home, "wilddie", "campaign.wilddie");
const credits = (table) => table.terminal("show Rhea").credits;

/** Rhea has 25 credits in the automatic backup, and 30 now. */
async function play(table) {
  table.terminal("add character Rhea --pc", "add character Bo --pc", ...Array(25).fill("award Rhea credits=1"));
  table.terminal("award Rhea credits=5");
  await table.page.locator(".entry.last", { hasText: "credits=5" }).waitFor();
  await table.weighed();
}

const call = (table, path, body) =>
  fetch(table.url + path, {
    method: "POST",
    headers: { authorization: `Bearer ${table.key}`, "content-type": "application/json" },
    body: JSON.stringify(body),
  });

test(
  "a campaign that is moved is not made anew, and play goes on when it is put back",
  atTable(async (table, page) => {
    await play(table);
    renameSync(file(table), join(table.home, "moved"));
    await page.locator("#rescue", { hasText: "moved or deleted" }).waitFor();
    assert.equal((await call(table, "/api/commands", { line: "add character Kit" })).status, 500);
    assert.equal(existsSync(file(table)), false);
    await table.assertAccessible();

    renameSync(join(table.home, "moved"), file(table));
    await page.locator(".pick[data-actor=Rhea]").waitFor();
    assert.equal(credits(table), 30);
  }),
);

test(
  "the server starts on a damaged campaign, and offers its backups",
  atTable(
    async (table, page) => {
      await play(table);
      await table.kill();
      truncateSync(file(table), 5000);
      await table.start(new URL(table.url).port);
      await page.reload();
      assert.match(await table.text("#rescue"), /damaged[^]*2 participants/);
      await table.click("[data-go-back]");
      assert.match(await table.row("Rhea"), /healthy/);
      assert.equal(credits(table), 25);
    },
    { expected: /ERR_/ },
  ),
);

test(
  "going back to a backup asks first, keeps the links that work, and can itself be taken back",
  atTable(async (table) => {
    await play(table);
    const phone = await table.phone(table.url + table.terminal("invite Rhea").links[0].path);
    await phone.getByLabel("Sheet", { exact: true }).check();
    const goBack = async (label) => {
      await table.click("#top [data-dialog=campaigns]");
      await table.click("summary:text('Go back')");
      await table.assertAccessible();
      await table.click(`[data-go-back^=${label}]`);
      await table.confirm("Go back");
    };
    await goBack("auto");
    await phone.locator(".points dd", { hasText: "25" }).waitFor();
    await goBack("replaced");
    await phone.locator(".points dd", { hasText: "30" }).waitFor();
  }),
);

test(
  "an uploaded backup has none of the old links",
  atTable(async (table, page) => {
    const { links } = table.terminal("add character Rhea --pc", "invite Rhea");
    const buffer = readFileSync(file(table));
    await table.type("revoke Rhea");
    await table.press("Escape");
    await table.click("#top [data-dialog=campaigns]");
    await page.setInputFiles("#restore [type=file]", { name: "old.wilddie", mimeType: "", buffer });
    await page.fill("#restore [name=name]", "Restored");
    await table.click("#restore button");
    assert.equal(await table.text("#top [data-dialog=campaigns]"), "Restored");
    assert.equal((await fetch(table.url + links[0].path)).status, 403);
  }),
);

test(
  "a tap that waits, and one that is sent again, are not carried out in another campaign",
  atTable(
    async (table) => {
      const { links } = table.terminal("add character Rhea --pc", "add character Bo --pc", "invite heroes");
      // The same links work in a copy of the file.
      copyFileSync(file(table), join(table.home, "wilddie", "Twin.wilddie"));
      const [rhea, bo] = [await table.phone(table.lan + links[0].path), await table.phone(table.lan + links[1].path)];
      table.terminal("add character Kit --pc");
      await table.type("hit Kit 12");
      await bo.route("**/deeds", (route) => route.abort());
      for (const phone of [rhea, bo]) await phone.getByRole("button", { name: "Go prone" }).tap();
      await rhea.getByRole("button", { name: "Take it back" }).waitFor();

      await call(table, "/ui/campaigns/switch", { name: "Twin" });
      await bo.unroute("**/deeds");
      for (const phone of [rhea, bo]) await phone.getByText("so that was not done").waitFor();
      assert.deepEqual(
        table.terminal("show").participants.map(({ prone }) => prone),
        [false, false],
      );
    },
    { flags: LAN, expected: /409|ERR_FAILED/ },
  ),
);

test(
  "a command of the GM's is not carried out in a campaign that was opened on its way",
  atTable(
    async (table, page) => {
      await page.route("**/ui/command", async (route) => {
        await call(table, "/ui/campaigns/new", { name: "Second" });
        await route.continue();
      });
      const [answer] = await Promise.all([page.waitForResponse("**/ui/command"), table.type("add character Kit")]);
      assert.equal(answer.status(), 409);
      assert.deepEqual(table.terminal("show").participants, []);
    },
    { expected: /409/ },
  ),
);

test(
  "a sheet to hand out has no notes, and the GM's own has",
  atTable(async (table, page) => {
    table.terminal("add character Rhea --pc note=Heiress");
    await table.type("show Rhea");
    await table.click("summary:text('Print it')");
    const print = async (group) => {
      const button = `[aria-label="${group}"] button:text('To print')`;
      const [sheet] = await Promise.all([page.waitForEvent("download"), table.click(button)]);
      return readFileSync(await sheet.path(), "utf8");
    };
    assert.doesNotMatch(await print("To hand out"), /Heiress/);
    assert.match(await print("With the GM's secrets"), /Heiress/);
  }),
);

test(
  "pressing stock and then house keeps the house rules, and Reset all asks first",
  atTable(async (table) => {
    const changed = () => table.terminal("rules").changes.map(({ key }) => key);
    await table.type("rules set time.round-seconds 6");
    await table.click("[data-view=rules]");
    const playBy = async (title) => {
      await table.click("button:text('Change the game…')");
      await table.click(`.games button:has-text('${title}')`);
    };
    await playBy("as published");
    assert.deepEqual(changed(), []);
    await playBy("with house rules");
    await table.click("#reset-rules");
    await table.confirm("Cancel");
    assert.deepEqual(changed(), ["time.round-seconds"]);
    await table.click("#reset-rules");
    await table.confirm("Drop them");
    assert.deepEqual(changed(), []);
  }),
);
