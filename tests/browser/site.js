// A plain web host on loopback, with the standalone edition in a sub-folder. It knows only the commonest types.

import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";

export const BUILT = resolve(process.env.STANDALONE ?? "target/standalone");
const FOLDER = "/games/wild%20die/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Of all that a first visit downloads. The manual's pictures are fetched only when they are looked at. */
export function gzippedBytes() {
  const isKept = (entry) => entry.isFile() && !(entry.parentPath.endsWith("manual") && entry.name.endsWith(".png"));
  const files = readdirSync(BUILT, { recursive: true, withFileTypes: true }).filter(isKept);
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(join(file.parentPath, file.name))).length, 0);
}

export class Site {
  root = BUILT;

  async start(port = 0) {
    this.server = createServer(async ({ url }, response) => {
      const path = new URL(url, "http://127.0.0.1").pathname.replace(/\/$/, "/index.html");
      const body =
        path.startsWith(FOLDER) && (await readFile(join(this.root, path.slice(FOLDER.length))).catch(() => {}));
      response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" });
      response.end(body || "");
    }).listen(port, "127.0.0.1");
    await once(this.server, "listening");
    this.port = this.server.address().port;
    this.url = `http://127.0.0.1:${this.port}${FOLDER}`;
    return this;
  }

  async stop() {
    this.server.closeAllConnections();
    await new Promise((closed) => this.server.close(closed));
  }
}
