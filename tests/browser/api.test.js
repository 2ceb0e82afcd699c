// The HTTP API and its guards, against a server of the test's own.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { after, before, test } from "node:test";

import { PROGRAM, Server } from "./table.js";

const server = new Server();
before(() => server.start());
after(() => server.close());

function call(path, { body, headers = {}, key = server.key } = {}) {
  const sent = { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }), ...headers };
  return new Promise((resolve, reject) => {
    const outgoing = request(
      server.url + path,
      { method: body ? "POST" : "GET", headers: sent, agent: false },
      async (response) => {
        const answer = await text(response);
        const json = response.headers["content-type"] === "application/json" ? JSON.parse(answer) : {};
        resolve({ status: response.statusCode, headers: response.headers, json, code: json.error?.code });
      },
    );
    outgoing.on("error", reject).end(typeof body === "object" ? JSON.stringify(body) : body);
  });
}

const command = (line, more) => call("/api/commands", { body: { line, ...more } });

async function refused(answer, status, code) {
  const { status: found, code: foundCode } = await answer;
  assert.deepEqual([found, foundCode], [status, code]);
}

test("commands answer as --json does, and the state as show --json", async () => {
  await command("add character Rhea strength=3D --pc");
  const { json } = await command("hit Rhea 14 -r resistance=10");
  assert.deepEqual(
    json.rolls.map(({ name, total }) => `${name} ${total}`),
    ["damage 14", "resistance 10"],
  );
  assert.deepEqual((await call("/api/state")).json, server.terminal("show"));
  await refused(command("hit Nobody 5D"), 422, "unknown-name");
  await refused(command("frobnicate"), 400, "usage");
  await refused(call("/api/commands", { body: "{" }), 400, "bad-request");
  await refused(call("/api/nothing"), 404, "not-found");
});

test("a question holds up other changes until it is answered, and only once", async () => {
  await command("add character Bo --pc");
  const { pending } = (await command("hit Bo 14", { ask: true })).json;
  assert.deepEqual([pending.name, pending.who, pending.code], ["resistance", "Bo", "2D"]);
  await refused(command("next round"), 409, "question-open");
  assert.equal((await command(`answer ${pending.id} 10`)).json.rolls[1].total, 10);
  await refused(command(`answer ${pending.id} 10`), 409, "stale-answer");
});

test("an idempotency key applies a command once, and repeats its answer", async () => {
  const { time } = (await call("/api/state")).json;
  const again = () => call("/api/commands", { body: { line: "wait 1m" }, headers: { "idempotency-key": "k" } });
  const [first, ...repeats] = await Promise.all([again(), again(), command("wait 1m", { idempotency_key: "k" })]);
  for (const repeat of repeats) assert.deepEqual(repeat.json, first.json);
  assert.equal((await call("/api/state")).json.time, time + 60);
});

test("every route but the assets needs the key", async () => {
  const { paths } = (await call("/api/openapi.json")).json;
  assert.deepEqual(Object.keys(paths), ["/api/commands", "/api/events", "/api/import", "/api/state"]);
  const others = ["/", "/?key=wrong", "/docs", "/api/openapi.json", "/ui/screen", "/ui/campaigns/backup"];
  for (const path of [...Object.keys(paths), ...others]) {
    for (const key of [null, "wrong"]) assert.equal((await call(path, { key })).status, 401, path);
  }
  assert.equal((await call("/assets/main.js", { key: null })).status, 200);
});

test("the link's key is exchanged for a cookie that scripts cannot read", async () => {
  const { status, headers } = await call(`/?key=${server.key}`, { key: null });
  assert.deepEqual([status, headers.location], [303, "/"]);
  assert.match(headers["set-cookie"][0], /HttpOnly; SameSite=Lax/);
  const page = await call("/", { key: null, headers: { cookie: headers["set-cookie"][0].split(";")[0] } });
  assert.equal(page.status, 200);
  assert.match(page.headers["content-security-policy"], /^default-src 'none'; script-src 'self';/);
});

test("another host or origin is refused, even with the key", async () => {
  await refused(
    call("/api/state", { headers: { host: `wilddie.example:${new URL(server.url).port}` } }),
    403,
    "wrong-host",
  );
  for (const origin of ["http://wilddie.example", "http://127.0.0.1:1", "null"]) {
    await refused(call("/api/commands", { body: { line: "undo" }, headers: { origin } }), 403, "wrong-origin");
  }
});

test("a large body is refused", async () => {
  await refused(command(`note ${"x".repeat(270_000)}`), 413, "too-large");
});

test("no request can name a file", async () => {
  const file = join(server.home, "elsewhere");
  const files = () => readdirSync(server.home, { recursive: true });
  const before = files();
  for (const line of [`backup ${file}`, `import ${file}`, `run ${file}`, `show -c ${file}`, "serve", "play"]) {
    await refused(command(line), 403, "terminal-only");
  }
  for (const name of ["../elsewhere", file, "a\\b", "nul", ""]) {
    await refused(call("/ui/campaigns/new", { body: { name } }), 422, "bad-value");
    await refused(call("/ui/campaigns/switch", { body: { name } }), 422, "bad-value");
  }
  await refused(call("/ui/campaigns/restore?name=junk", { body: "not a campaign" }), 422, "not-a-campaign");
  assert.deepEqual(files(), before);
});

test("a busy port gets a clear message", () => {
  const { port } = new URL(server.url);
  const second = spawnSync(PROGRAM, ["serve", "--no-open", "--port", port], { env: server.env, encoding: "utf8" });
  assert.equal(second.status, 1);
  assert.match(second.stderr, new RegExp(`port ${port} is in use`));
});
