// Firefox and WebKitGTK, each driven through its own WebDriver on loopback.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";

import { Builder, By, Capabilities, until } from "selenium-webdriver";

import { freePort, isListening } from "../nginx.js";

const PATIENCE_MS = 60_000;

export const BROWSERS = {
  Firefox: {
    driver: "geckodriver",
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } },
  },
  WebKit: { driver: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
};

export class Browser {
  async open(name, context) {
    const [{ driver, capabilities }, port] = [BROWSERS[name], await freePort()];
    const process = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
    context.after(async () => {
      await this.driver?.quit();
      if (process.kill()) await once(process, "exit");
    });
    await once(process, "spawn");
    while (process.exitCode === null && !(await isListening(port))) await pause(50);
    const builder = new Builder().usingServer(`http://127.0.0.1:${port}`);
    this.driver = await builder.withCapabilities(new Capabilities(capabilities)).build();
    this.name = name;
    context.diagnostic(`${name} ${(await this.driver.getCapabilities()).getBrowserVersion()}`);
    return this;
  }

  async visit(url, width, height) {
    await this.driver.manage().window().setRect({ width, height });
    await this.driver.get(url);
  }

  find(selector) {
    return this.driver.wait(until.elementLocated(By.css(selector)), PATIENCE_MS, `there is no ${selector}`);
  }

  async has(selector) {
    return (await this.driver.findElements(By.css(selector))).length > 0;
  }

  settled() {
    return this.driver.wait(async () => !(await this.has("[data-busy]")), PATIENCE_MS, "the page stays busy");
  }

  /** The pages take a second click within half a second for a slip. */
  async click(selector) {
    await pause(600);
    const control = await this.find(selector);
    await this.driver.executeScript((one) => one.scrollIntoView({ block: "center" }), control);
    await control.click();
    await this.settled();
  }

  async type(selector, ...keys) {
    await (await this.find(selector)).sendKeys(...keys);
    await this.settled();
  }

  async shows(selector, pattern) {
    const text = () => this.driver.executeScript((one) => document.querySelector(one)?.innerText ?? "", selector);
    await this.driver.wait(async () => pattern.test(await text()), PATIENCE_MS, `${selector} never showed ${pattern}`);
  }

  /** SHOTS=folder keeps a picture. */
  async shot(what) {
    if (!process.env.SHOTS) return;
    writeFileSync(join(process.env.SHOTS, `${this.name} ${what}.png`), await this.driver.takeScreenshot(), "base64");
  }
}
