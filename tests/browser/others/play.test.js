// A fight in the standalone edition, and a turn on a phone's page, in the browsers that are not Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Key } from "selenium-webdriver";

import { Site } from "../site.js";
import { LAN, Server } from "../table.js";
import { BROWSERS, Browser } from "./webdriver.js";

const CAST = [
  "add character Rhea blaster=6D weapon=9D strength=30D --pc",
  "add character Guard blaster=3D weapon=3D strength=1D --count 2",
  "fight start --first heroes",
];

for (const name of Object.keys(BROWSERS)) {
  test(`a fight in the standalone edition, in ${name}`, async (context) => {
    const [site, browser] = [await new Site().start(), await new Browser().open(name, context)];
    context.after(() => site.stop());
    const answer = async (asked, total) => {
      await browser.shows("#question-text", asked);
      await browser.type(".question input:not([type])", total, Key.ENTER);
    };
    await browser.visit(site.url, 1366, 850);
    await browser.find("#welcome, #curtain");
    // WebKitGTK lacks the files that Safari has, so there it plays without saving.
    const isSaved = name !== "WebKit";
    assert.equal(await browser.has("#curtain"), !isSaved);
    await browser.shot("start");
    if (!isSaved) await browser.click("#curtain button:last-child");
    await browser.find("#welcome");
    for (const line of CAST) await browser.type("#command", line, Key.ENTER);

    await browser.type("#command", "sim --trials 200", Key.ENTER);
    await browser.shows(".sim-result", /200 trials/);
    await browser.click("#tabs [data-view='']");
    for (const guard of ["Guard 1", "Guard 2"]) {
      await browser.click(`.aim[data-target='${guard}']`);
      await browser.find("form[id^=shot] .odds .bar");
      await browser.shot("aiming");
      await browser.click("form[id^=shot] .primary");
      await answer(/Rhea attacks/, "25");
      await answer(/damage/, "54");
      await browser.shows(`.pick[data-actor='${guard}']`, /killed/);
    }
    await browser.click("#top [data-line=undo]");
    await browser.shows(".pick[data-actor='Guard 2']", /healthy/);
    await browser.click("#top [data-line=redo]");
    await browser.click("#beaten button");
    await browser.shows(".entry.last", /The fight is over/);
    if (!isSaved) return;

    await browser.driver.wait(() => browser.driver.executeScript(() => Boolean(navigator.serviceWorker.controller)));
    await site.stop();
    await browser.driver.get("about:blank");
    await browser.driver.get(site.url);
    await browser.shows(".entry.last", /The fight is over/);
  });

  test(`a turn on a phone's page, in ${name}`, async (context) => {
    const server = await Object.assign(new Server(), { flags: LAN }).start();
    context.after(() => server.close());
    const browser = await new Browser().open(name, context);
    const { links } = server.terminal(...CAST.slice(0, 2), "invite Rhea");
    await browser.visit(server.lan + links[0].path, 450, 850);
    server.terminal(CAST[2]);
    await browser.shows("#when", /Your turn/);
    await browser.shot("phone");
    await browser.click("#real-dice");
    await browser.click("#attack .primary");
    for (const [asked, total] of [
      [/attacks/, "25"],
      [/damage/, "54"],
    ]) {
      await browser.shows("#question-text", asked);
      await browser.type(".question input[name=value]", total, Key.ENTER);
    }
    await browser.shows("#latest", /Guard 1 is killed/);
    assert.equal(server.terminal("show g1").status, "killed");
  });
}
