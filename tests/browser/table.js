// A server on loopback with a campaign of its own, and Chromium looking at it.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";

import axe from "axe-core";
import { chromium } from "playwright-core";

export const PROGRAM = resolve(process.env.WILDDIE ?? "target/debug/wilddie");

/** The headless shell comes first, since it opens a page in a third of the time. */
function findChromium() {
  const onPath = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert.ok(found, "install Chromium, or set CHROMIUM to its path");
  return found;
}

export const CHROMIUM = {
  get executablePath() {
    return findChromium();
  },
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
};
export const LAPTOP = { width: 1366, height: 768 };

/** A second loopback address stands in for the network. */
export const LAN = ["--lan-address", "127.0.0.2"];

export class Server {
  home = mkdtempSync(join(tmpdir(), "wilddie-"));
  env = { ...process.env, HOME: this.home, XDG_DATA_HOME: this.home, WILDDIE_CAMPAIGN: "" };

  /** More options for `serve`. */
  flags = [];
  seed = 1;

  async start(port = 0) {
    const words = ["serve", "--json", "--no-open", "--port", String(port), "--seed", String(this.seed), ...this.flags];
    this.process = spawn(PROGRAM, words, { env: this.env, stdio: ["ignore", "pipe", "inherit"] });
    const [line] = await once(createInterface(this.process.stdout), "line");
    Object.assign(this, JSON.parse(line));
    return this;
  }

  async kill() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }

  async close() {
    await this.kill();
    rmSync(this.home, { recursive: true });
  }

  /** Runs commands in a terminal beside the server, and gives the last one's answer. */
  terminal(...lines) {
    const options = { env: this.env, input: lines.join("\n"), stdio: "pipe", maxBuffer: 1 << 26 };
    return JSON.parse(execFileSync(PROGRAM, ["run", "-", "--json", "--seed", String(this.seed)], options)).results.at(
      -1,
    );
  }
}

export class Table extends Server {
  /** Every click and key press of the GM's, so that tests can count them. */
  actions = 0;
  errors = [];

  async open({ flags = [], seed = 1, ...options } = {}) {
    Object.assign(this, { flags, seed });
    await this.start();
    this.browser = await chromium.launch(CHROMIUM);
    this.page = await this.visit(`${this.url}/?key=${this.key}`, { viewport: LAPTOP, ...options });
    await this.settled();
    return this;
  }

  /** In a browser of its own, as far as cookies go. */
  async visit(url, options) {
    // Without motion, a control can be pressed as soon as it shows.
    return this.watch(await this.browser.newPage({ reducedMotion: "reduce", ...options }), url);
  }

  async watch(page, url) {
    page.setDefaultTimeout(15_000);
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
    await page.goto(url);
    return page;
  }

  phone(url) {
    return this.visit(url, { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true });
  }

  async close() {
    await this.browser.close();
    await super.close();
  }

  async settled() {
    await this.page.waitForFunction(() => !document.querySelector("[data-busy]"));
  }

  /** Waits until each control shows its odds, or that it is barred. */
  async weighed() {
    await this.page.waitForFunction(() => !document.querySelector("[data-busy], [data-weighing]"));
  }

  /** The same as `terminal`, for a test that runs in the standalone edition too. */
  async run(...lines) {
    return this.terminal(...lines);
  }

  /** Runs commands in a terminal, and waits until the page shows what they did. */
  async stage(...lines) {
    const reply = this.terminal(...lines);
    await this.page.reload();
    await this.settled();
    return reply;
  }

  /** The newest entry of the log. */
  last() {
    return this.terminal("log 1").entries[0];
  }

  async phoneOf(who) {
    const { path } = this.terminal(`invite "${who}"`).links.find((link) => link.who === who);
    return this.phone((this.lan ?? this.url) + path);
  }

  /** Answers the dialog that asks before something is lost. */
  async confirm(label) {
    await this.page.locator("#ask").getByRole("button", { name: label }).click();
    await this.page.locator("#ask").waitFor({ state: "detached" });
    await this.settled();
  }

  async click(selector) {
    this.actions += 1;
    await this.page.locator(selector).click();
    await this.settled();
  }

  async press(key) {
    this.actions += 1;
    await this.page.keyboard.press(key);
    await this.settled();
  }

  /** Presses Tab until the keyboard is on this control. */
  async tabTo(selector) {
    for (let presses = 0; presses < 200; presses++) {
      if (await this.page.locator(selector).evaluate((control) => control === document.activeElement)) return;
      await this.page.keyboard.press("Tab");
    }
    assert.fail(`the keyboard cannot reach ${selector}`);
  }

  async type(line) {
    await this.page.locator("#command").fill(line);
    await this.press("Enter");
  }

  text(selector) {
    return this.page.locator(selector).innerText();
  }

  row(name) {
    return this.text(`.pick[data-actor=${JSON.stringify(name)}]`);
  }

  /** What axe finds serious. */
  async barriers(page) {
    if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    return serious.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`);
  }

  async assertAccessible(page = this.page) {
    assert.deepEqual(await this.barriers(page), []);
  }
}

/** Gives a test a table, and fails it on any error in the console but those that it expects. */
export function atTable(play, { expected = /^$/, Kind = Table, ...options } = {}) {
  return async () => {
    const table = await new Kind().open(options);
    try {
      await play(table, table.page);
      assert.deepEqual(
        table.errors.filter((error) => !expected.test(error)),
        [],
      );
    } finally {
      await table.close();
    }
  };
}
