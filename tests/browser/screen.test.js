import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { atTable } from "./table.js";

/** Chromium logs every refused request, and every one that finds no server. */
const REFUSALS = { expected: /Failed to load resource/ };

for (const colorScheme of ["light", "dark"]) {
  test(
    `a fight of twelve fits the screen, and every part is accessible, in ${colorScheme}`,
    atTable(
      async (table, page) => {
        await table.click("button:text('Play the sample fight')");
        await table.assertAccessible();
        await table.click("#tabs button:text-is('Table')");
        table.terminal(
          "add creature Hound",
          "fight start --first foes",
          "hit g1-3 16 -r resistance=1 -r resistance=5 -r resistance=12",
        );
        await table.click(".pick[data-actor=Guard]");
        await table.click(".aim[data-target=Rhea]");
        await page.locator(".odds .bar").waitFor();
        const scrolls = (box) => box.scrollHeight > box.clientHeight;
        for (const box of ["html", "#roster .scroll"]) {
          assert.equal(await page.locator(box).evaluate(scrolls), false, box);
        }
        await table.assertAccessible();

        await table.click(".pick[data-actor=Bo]");
        await table.click("summary:text('Throw a grenade')");
        await table.assertAccessible();
        for (const dialog of ["sheet/2", "campaigns", "scenes", "fight", "wait", "options", "help"]) {
          await table.click(`:is(#top, #panel) [data-dialog='${dialog}']`);
          await table.assertAccessible();
          await table.click("dialog [aria-label=Close]");
          await page.locator("dialog").waitFor({ state: "detached" });
        }
        await page.goto(`${table.url}/docs`);
        assert.match(await table.text("main"), /POST \/api\/commands/);
        await table.assertAccessible();
      },
      { colorScheme },
    ),
  );
}

test(
  "a command from a terminal shows without disturbing what is being typed",
  atTable(async (table, page) => {
    await table.stage("sample", "map clear");
    await table.click(".pick[data-actor=Vosk]");
    await table.click("summary:text('Take damage')");
    await page.locator("#hit [name=word]").pressSequentially("4D+");
    table.terminal("hit Vosk 14 -r resistance=10");
    await page.locator(".pick[data-actor=Vosk]", { hasText: "wounded" }).waitFor();
    await page.keyboard.type("2");
    assert.equal(await page.inputValue("#hit [name=word]"), "4D+2");
    await table.press("Enter");
    assert.equal(table.last().command, "hit Vosk 4D+2");
  }),
);

test(
  "a question outlives a reload and a killed server",
  atTable(async (table, page) => {
    await table.stage("sample", "map clear");
    await table.type("hit Rhea 14");
    await page.reload();
    assert.match(await table.text("#question-text"), /Rhea resists/);

    await table.kill();
    await page.getByText("Not connected").waitFor();
    await table.start(new URL(table.url).port);
    await page.getByText("Not connected").waitFor({ state: "hidden" });
    await page.locator(".question [name=word]").fill("10");
    await table.press("Enter");
    assert.match(await table.row("Rhea"), /wounded/);
  }, REFUSALS),
);

test(
  "a double click and a retried request each apply once",
  atTable(async (table, page) => {
    table.terminal("sample", "fight start --first foes");
    await page.locator("[data-line='next round']").dblclick({ delay: 60 });
    await table.settled();
    assert.equal(await table.text("#round"), "Round 2");

    let sent = 0;
    await page.route("**/ui/command", async (route) => {
      const response = await route.fetch();
      await (++sent === 1 ? route.abort() : route.fulfill({ response }));
    });
    await table.click("[data-line='next round']");
    assert.equal(sent, 2);
    assert.equal(await table.text("#round"), "Round 3");
  }, REFUSALS),
);

test(
  "a name that looks like markup shows as text, and still works in commands",
  atTable(async (table, page) => {
    const name = `<img src=x onerror="alert('x')">`;
    await table.type(`add character "${name.replaceAll('"', '""')}"`);
    await table.click(".pick");
    assert.equal(await table.text("#panel h2"), name);
    await table.click("button:text('Go prone')");
    assert.match(await table.text(".pick"), /prone/);
    assert.equal(await page.locator("img[src=x]").count(), 0);
  }),
);

test(
  "the command bar completes, gives odds, keeps history, and offers to overrule",
  atTable(async (table, page) => {
    table.terminal("sample", "map clear", "set Vosk status=incapacitated");
    await table.press("/");
    for (const start of ["atta", "Cla", "Rh"]) {
      await page.keyboard.type(start);
      await page.keyboard.press("Tab");
      await page.waitForFunction(() => document.querySelector("#command").value.endsWith(" "));
    }
    assert.equal(await page.inputValue("#command"), "attack Clamp Rhea ");
    await page.locator("#command-odds").getByText("to hit with 5D").waitFor();

    await table.type("check Vosk strength easy");
    assert.match(await table.text("#notice"), /Vosk is unconscious/);
    await table.click("button:text('Do it anyway')");
    assert.match(await table.text(".entry.last"), /Overruled by the GM/);
    await page.locator("#command").fill("");
    await table.press("ArrowUp");
    assert.equal(await page.inputValue("#command"), "check Vosk strength easy");
  }, REFUSALS),
);

test(
  "range and weapon are remembered, and cover stays with the target",
  atTable(async (table, page) => {
    await table.stage("sample", "map clear");
    const aim = async (attacker) => {
      await table.click(`.pick[data-actor=${attacker}]`);
      await table.click(".aim[data-target=Vosk]");
    };
    await aim("Rhea");
    await table.click("form[id^=shot] [value=long]");
    await table.click("[aria-label^=Cover] button:text('½')");
    await aim("Bo");
    await page.selectOption("[name='--weapon']", "vibroaxe");
    await table.click("form[id^=shot] .primary");
    assert.equal(table.terminal("show").pending.command, "attack Bo Vosk --weapon vibroaxe");
    await table.press("Escape");
    await aim("Rhea");
    assert.equal(await page.isChecked("form[id^=shot] [value=long]"), true);
    assert.match(await table.row("Vosk"), /1\/2 cover/);
  }),
);

test(
  "a grenade's victims are ticked into rings, and a roll is corrected with the same dice",
  atTable(async (table) => {
    table.terminal("sample", "map clear", "set Bo role=important");
    await table.click(".pick[data-actor=Bo]");
    await table.click("summary:text('Throw a grenade')");
    await table.click("[aria-label='Guard 1 within 2 m']");
    await table.click("[aria-label='Vosk within 6 m']");
    await table.click("#grenade-0 .primary");
    const thrown = table.terminal("log 1").entries[0];
    assert.equal(thrown.command, 'throw Bo grenade --range short Vosk=5 "Guard 1=1"');

    await table.click(".entry.last .rolls > summary");
    await table.click(".entry.last [aria-label='Correct the attack roll']");
    await table.click(".entry.last .correct[open] button:text-is('+1')");
    const [attack] = table.terminal("log 1").entries[0].rolls;
    assert.deepEqual([attack.total, attack.faces], [thrown.rolls[0].total + 1, thrown.rolls[0].faces]);
  }),
);

test(
  "a sheet saves each figure as it is left, marks a wrong one, and asks before that is lost",
  atTable(async (table, page) => {
    await table.stage("sample", "map clear");
    await table.type("show Rhea");
    await page.fill("dialog [name='blaster=']", "7D");
    await page.fill("dialog [name='dodge=']", "");
    await page.getByLabel("New skill").fill("first aid");
    await page.getByLabel("Its code").fill("4D");
    await table.press("Enter");
    assert.equal(await page.inputValue("dialog [name='first aid=']"), "4D");
    await page.fill("dialog [name='credits=']", "77");
    await table.press("Escape");
    await page.locator("dialog").waitFor({ state: "detached" });
    assert.deepEqual(
      table.terminal("log 4").entries.map(({ command }) => command),
      ["set Rhea blaster=7D", "set Rhea dodge=none", 'set Rhea "first aid=4D"', "set Rhea credits=77"],
    );

    await table.type("show Rhea");
    await page.fill("dialog [name='blaster=']", "lots");
    await table.click("dialog [aria-label=Close]");
    await table.confirm("Keep editing");
    assert.match(await page.getAttribute("#stat-blaster", "data-mistake"), /"lots" is not a die code; write one like/);
    await table.press("Escape");
    await table.confirm("Close");
    await page.locator("dialog").waitFor({ state: "detached" });
  }, REFUSALS),
);

test(
  "campaigns are made, switched, backed up and restored, and the terminal follows",
  atTable(async (table, page) => {
    await table.stage("sample", "map clear");
    await table.click("#top [data-dialog=campaigns]");
    const download = page.waitForEvent("download");
    await table.click("dialog [data-download]");
    const backup = join(table.home, "saved");
    await (await download).saveAs(backup);

    await page.fill("#new-campaign input", "Second");
    await table.click("#new-campaign button");
    await page.locator("#welcome").waitFor();
    assert.deepEqual(table.terminal("show").participants, []);

    await table.click("#top [data-dialog=campaigns]");
    await page.setInputFiles("#restore [type=file]", backup);
    await page.fill("#restore [name=name]", "Restored");
    await table.click("#restore button");
    assert.match(await table.row("Rhea"), /healthy/);
    assert.equal(await table.text("#top [data-dialog=campaigns]"), "Restored");

    await table.click("#top [data-dialog=campaigns]");
    await table.click("[data-switch=Second]");
    await page.locator("#welcome").waitFor();
  }),
);
