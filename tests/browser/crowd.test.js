import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { promisify } from "node:util";

import { Player } from "./player.js";
import { PROGRAM, Server } from "./table.js";

const times = (count, work) => Promise.all(Array.from({ length: count }, (_, nth) => work(nth)));

function post(url, body, headers = {}) {
  return fetch(url, {
    method: "POST",
    body: JSON.stringify(body),
    headers: { "content-type": "application/json", ...headers },
  });
}

test("eight processes and 50 connected pages at once lose no update", async () => {
  const server = await new Server().start();
  const hangUp = new AbortController();
  try {
    const { links } = server.terminal("add character Player --pc --count 5", "invite heroes");
    const gm = { authorization: `Bearer ${server.key}` };
    const link = (nth) => server.url + links[nth % 5].path;

    // Half are the GM's and half are players'. Each keeps the last that it heard.
    const heard = [];
    const players = await times(25, (nth) => Object.assign(new Player(link(nth)), { hangUp }).listen());
    await times(25, async (nth) => {
      const { body } = await fetch(`${server.url}/api/events`, { headers: gm, signal: hangUp.signal });
      const read = async () => {
        for await (const text of body.pipeThrough(new TextDecoderStream()))
          if (text.includes("data:")) heard[nth] = text;
      };
      read().catch(() => {});
    });

    const terminals = times(8, async () => {
      for (let round = 0; round < 10; round++)
        await promisify(execFile)(PROGRAM, ["award", "heroes", "credits=1"], { env: server.env });
    });
    const pages = times(50, async (nth) => {
      for (let round = 0; round < 2; round++) {
        const deed = { act: { verb: "choose", choice: "Check", skill: "perception" } };
        const reply = await (nth % 2
          ? post(`${link(nth)}/deeds`, { deed, key: randomUUID() })
          : post(`${server.url}/api/commands`, { line: "award heroes credits=1" }, gm));
        assert.ok(reply.ok, await reply.text());
      }
    });
    await Promise.all([terminals, pages]);

    assert.deepEqual(
      server.terminal("show").participants.map(({ credits }) => credits),
      Array(5).fill(130),
    );
    assert.equal(server.terminal("log 1000").entries.length, 1 + 130 + 50);
    // A revision for each entry, and one for each link. A deed's roll is asked for, and then answered.
    const behind = () => [...Array(25).keys()].filter((nth) => !heard[nth]?.includes(`data: ${1 + 130 + 2 * 50 + 5} `));
    for (let tries = 0; behind().length > 0 && tries < 300; tries++) await pause(100);
    assert.deepEqual(behind(), []);
    await Promise.all(players.map((player) => player.sees("<dd>130</dd>")));
  } finally {
    hangUp.abort();
    await server.close();
  }
});
