// The standalone edition in a Chromium that keeps its storage, and tests that run against both editions.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { chromium } from "playwright-core";

import { Site } from "./site.js";
import { CHROMIUM, LAPTOP, PROGRAM, Table, atTable } from "./table.js";

/** Runs in the page. It sends a line as the command bar does, and gives the answer. */
export async function sendLine(line) {
  const from = (name) => import(new URL(name, document.querySelector("script[type=module]").src));
  const [{ post }, { refresh }] = await Promise.all([from("server.js"), from("screen.js")]);
  const reply = await (await post("/ui/command", { line, typed: true })).json();
  await refresh();
  return reply;
}

/** Runs in the worker, and makes its dice the same on every run. */
function seedDice(state) {
  const next = () => (state = (Math.imul(state, 1103515245) + 12345) >>> 0) >>> 24;
  crypto.getRandomValues = (bytes) => (bytes.forEach((_, at) => (bytes[at] = next())), bytes);
}

/** Its `terminal` is the program, on a campaign of its own. */
export class StandaloneTable extends Table {
  async open({ seed, ...options } = {}) {
    this.options = { ...CHROMIUM, viewport: LAPTOP, reducedMotion: "reduce", ...options };
    this.site = await new Site().start();
    await this.launch();
    if (seed) await this.page.workers()[0].evaluate(seedDice, seed);
    return this;
  }

  /** With the storage that it had before. */
  async launch() {
    this.context = await chromium.launchPersistentContext(join(this.home, "profile"), this.options);
    this.browser = this.context.browser();
    this.page = await this.tab();
    await this.started();
  }

  async tab(path = "") {
    return this.watch(await this.context.newPage(), this.site.url + path);
  }

  async started(page = this.page) {
    await page.locator("#top").waitFor({ timeout: 60_000 });
    await page.waitForFunction(() => !document.querySelector("[data-busy], #curtain"));
  }

  async settled() {
    await this.page.waitForFunction(() => !document.querySelector("[data-busy], #starting"));
  }

  /** Ends all of the browser's processes at once, with no chance to write anything. */
  async kill() {
    const { processInfo } = await (await this.browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
    const closed = once(this.context, "close");
    for (const { id } of processInfo) {
      try {
        process.kill(id, "SIGKILL");
      } catch (error) {
        if (error.code !== "ESRCH") throw error;
      }
    }
    await closed;
  }

  async run(...lines) {
    let reply;
    for (const line of lines) reply = await this.page.evaluate(sendLine, line);
    return reply;
  }

  stage(...lines) {
    return this.run(...lines);
  }

  async close() {
    await this.context.close();
    await this.site.stop();
    rmSync(this.home, { recursive: true, maxRetries: 5 });
  }
}

export async function downloadBackup(table, selector = "dialog [data-download]") {
  const [file] = await Promise.all([table.page.waitForEvent("download"), table.click(selector)]);
  const path = join(table.home, file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

export function inTheProgram(table, campaign, ...words) {
  return JSON.parse(execFileSync(PROGRAM, ["--campaign", campaign, "--json", ...words], { env: table.env }));
}

export function isKeptOffline(page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller);
}

export function standalone(play, options) {
  return atTable(play, { Kind: StandaloneTable, ...options });
}

/** Such a test uses `table.run`, and not `table.terminal`. */
export function inBothEditions(title, play, options) {
  test(title, atTable(play, options));
  test(`${title}, in the standalone edition`, standalone(play, { seed: 1, ...options }));
}
