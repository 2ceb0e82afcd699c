// From pressing Enter on a command to the painted page that shows its result, and the server's peak memory (Linux).
// Run it on a release build: WILDDIE=target/release/wilddie npm run bench

import { readFileSync } from "node:fs";

import { Table } from "./table.js";

const COMMANDS = 200;

/** Runs in the page. */
async function time(line) {
  const last = () => document.querySelector(".entry.last").id;
  const [before, start] = [last(), performance.now()];
  document.querySelector("#command").value = line;
  document.querySelector("#command-bar").requestSubmit();
  while (last() === before) await new Promise((done) => document.addEventListener("rendered", done, { once: true }));
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - start;
}

for (const size of [50, 500]) {
  const table = await new Table().open();
  try {
    // In no group, so that every one has a row of its own on the page.
    const add = (nth) =>
      `add character "Guard ${nth + 1}" blaster=4D weapon=4D strength=3D --side ${nth % 2 ? "a" : "b"}`;
    table.terminal(...Array.from({ length: size }, (_, nth) => add(nth)), "fight start");
    await table.page.locator("#round").waitFor();
    const times = [];
    for (let nth = 0; nth < COMMANDS; nth++) {
      const attack = `attack g${(nth % size) + 1} g${((nth + 7) % size) + 1} --overrule`;
      times.push(await table.page.evaluate(time, nth % 10 === 9 ? "next round" : attack));
      await table.page.waitForTimeout(50);
    }
    times.sort((a, b) => a - b);
    const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${table.process.pid}/status`, "utf8"))[1] / 1024;
    const at = (share) => times[Math.floor(share * COMMANDS)].toFixed(0);
    console.log(
      `${size} participants: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, server ${peak.toFixed(0)} MB`,
    );
  } finally {
    await table.close();
  }
}
