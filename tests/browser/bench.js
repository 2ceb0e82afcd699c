// In both editions: from pressing Enter on a command to the painted page that shows its result. For the server also
// its peak memory (Linux), and for the standalone edition its size and the time that it takes to start.
// Then, on a map, from a move of the pointer in a drag to its preview being drawn.
// Run it on a release build, after scripts/standalone: WILDDIE=target/release/wilddie npm run bench

import { readFileSync } from "node:fs";

import { StandaloneTable } from "./editions.js";
import { Mouse, pixelOf, uvtt } from "./maps.js";
import { gzippedBytes } from "./site.js";
import { Table } from "./table.js";

const COMMANDS = 200;
const STARTS = 5;

/** Runs in the page. */
async function time(line) {
  const last = () => document.querySelector(".entry.last").id;
  performance.clearResourceTimings();
  const [before, start] = [last(), performance.now()];
  document.querySelector("#command").value = line;
  document.querySelector("#command-bar").requestSubmit();
  while (last() === before) await new Promise((done) => document.addEventListener("rendered", done, { once: true }));
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const whole = performance.now() - start;
  const asked = performance.getEntriesByType("resource").filter(({ name }) => /\/ui\/(command|screen)$/.test(name));
  return [whole, asked.reduce((sum, { requestStart, responseStart }) => sum + responseStart - requestStart, 0)];
}

async function timeCommands(table, size) {
  // In no group, so that every one has a row of its own on the page.
  const add = (nth) =>
    `add character "Guard ${nth + 1}" blaster=4D weapon=4D strength=3D --side ${nth % 2 ? "a" : "b"}`;
  await table.run(...Array.from({ length: size }, (_, nth) => add(nth)), "fight start");
  await table.page.locator("#round").waitFor();
  const times = [];
  for (let nth = 0; nth < COMMANDS; nth++) {
    const attack = `attack g${(nth % size) + 1} g${((nth + 7) % size) + 1} --overrule`;
    times.push(await table.page.evaluate(time, nth % 10 === 9 ? "next round" : attack));
    await table.page.waitForTimeout(50);
  }
  const [whole, server] = [0, 1].map((part) => spread(times.map((time) => time[part])));
  return table instanceof StandaloneTable ? whole : `${whole} (waiting for the server: ${server})`;
}

/** Runs in the page. */
async function timeOdds(line) {
  const [start, headers] = [performance.now(), { "content-type": "application/json" }];
  await (await fetch("/ui/odds", { method: "POST", headers, body: JSON.stringify({ line }) })).text();
  return performance.now() - start;
}

async function timeLiveOdds(table, guards) {
  await table.run("add character Rhea strength=3D --pc", `add character Guard blaster=4D weapon=4D --count ${guards}`);
  const times = [];
  for (let nth = 0; nth < 20; nth++) times.push(await table.page.evaluate(timeOdds, "attack guards Rhea"));
  return spread(times);
}

function spread(times) {
  times.sort((a, b) => a - b);
  const at = (share) => times[Math.floor(share * times.length)].toFixed(0);
  return `median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms`;
}

/** Runs in the page. */
function timePreview({ x, y }) {
  const start = performance.now();
  document.dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, clientX: x, clientY: y }));
  return new Promise((done) => {
    new MutationObserver(() => done(performance.now() - start)).observe(document.querySelector("#sketch"), {
      childList: true,
    });
  });
}

/** In a hall of 500 square pillars with 50 tokens, most drags need a way round one. */
async function timeDrag(table) {
  const pillar = (_, nth) =>
    [
      [0, 0],
      [1, 0],
      [1, 1],
      [0, 1],
      [0, 0],
    ]
      .map(([x, y]) => [x + 3 * (nth % 22), y + 3 * Math.floor(nth / 22)])
      .join(" ");
  const buffer = uvtt({ size: [66, 69], walls: Array.from({ length: 500 }, pillar) });
  await table.click("#top [data-view=map]");
  await table.click("#map [data-dialog=map]");
  await table.page.locator("#map-file").setInputFiles({ name: "hall.uvtt", buffer, mimeType: "application/json" });
  await table.page.locator(".entry", { hasText: "2000 wall segments" }).waitFor();
  await table.stage(
    "add character Guard at=20,20 --count 49",
    "add character Rhea at=48,48 --pc",
    "zone 0,0 99,50 --terrain difficult",
  );
  await table.page.locator(".token[data-name=Rhea]").waitFor();
  await new Mouse(table.page).pull("48,48", "52,52");
  const times = [];
  for (let nth = 0; nth < COMMANDS; nth++) {
    const [meters, turn] = [2 + nth / 8, nth / 5];
    await table.page.waitForTimeout(30);
    times.push(
      await table.page.evaluate(
        timePreview,
        await pixelOf(table.page, `${48 + meters * Math.cos(turn)},${48 + meters * Math.sin(turn)}`),
      ),
    );
  }
  return spread(times);
}

function peakMemory({ process }) {
  return `${(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${process.pid}/status`, "utf8"))[1] / 1024).toFixed(0)} MB`;
}

/** In a browser that has just been started, from asking for the page to the painted screen. */
async function slowestStart(table) {
  const times = [];
  for (let nth = 0; nth < STARTS; nth++) {
    await table.context.close();
    await table.launch();
    times.push(await table.page.evaluate(() => performance.now()));
  }
  return `slowest of ${STARTS} cached starts ${Math.max(...times).toFixed(0)} ms`;
}

for (const size of (process.env.SIZES ?? "50,500").split(",").map(Number)) {
  for (const [edition, Kind, more] of [
    ["server", Table, peakMemory],
    ["standalone", StandaloneTable, slowestStart],
  ]) {
    const table = await new Kind().open();
    try {
      console.log(`${size} participants, ${edition}: ${await timeCommands(table, size)}, ${await more(table)}`);
    } finally {
      await table.close();
    }
  }
}

for (const guards of [25, 295]) {
  const table = await new Table().open();
  try {
    console.log(`Live odds of a volley by ${guards}: ${await timeLiveOdds(table, guards)}`);
  } finally {
    await table.close();
  }
}

for (const [edition, Kind] of Object.entries({ server: Table, standalone: StandaloneTable })) {
  const table = await new Kind().open();
  try {
    console.log(`A drag's preview, ${edition}: ${await timeDrag(table)}`);
  } finally {
    await table.close();
  }
}

console.log(`The standalone edition is ${(gzippedBytes() / 1e6).toFixed(2)} MB, gzipped`);
