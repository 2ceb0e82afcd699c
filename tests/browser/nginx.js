// A real nginx on loopback, with TLS. It holds each answer back until its end, and drops a request after two idle seconds.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as pause } from "node:timers/promises";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

export function isListening(port, host = "127.0.0.1") {
  const socket = connect(port, host);
  const connected = once(socket, "connect").then(
    () => true,
    () => false,
  );
  return connected.finally(() => socket.destroy());
}

/** Unlike `fetch`, it can send any Host, and sends the path as it is. */
export async function ask(origin, path, { body, ...options } = {}) {
  const request = (origin.startsWith("https") ? https : http).request(origin, { path, family: 4, ...options });
  const [response] = await once(request.end(body), "response");
  return { status: response.statusCode, text: JSON.stringify(response.headers) + (await text(response)) };
}

export class Nginx {
  async start(folder, upstream) {
    const [port, key, certificate] = [await freePort(), join(folder, "key.pem"), join(folder, "certificate.pem")];
    const subject = ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"];
    const request = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", key, "-out", certificate, ...subject];
    execFileSync("openssl", request, { stdio: "ignore" });
    const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${use};`);
    const config = `daemon off; master_process off; pid nginx.pid; events {}
      http {
        access_log off; ${scratch.join(" ")}
        server {
          listen 127.0.0.1:${port} ssl; ssl_certificate ${certificate}; ssl_certificate_key ${key};
          location / {
            proxy_pass http://127.0.0.1:${upstream}; proxy_set_header Host $http_host;
            proxy_buffering on; proxy_ignore_headers X-Accel-Buffering; proxy_read_timeout 2s;
          }
        }
      }`;
    writeFileSync(join(folder, "nginx.conf"), config);
    this.log = join(folder, "nginx.log");
    const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` };
    this.process = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", this.log], { env, stdio: "inherit" });
    await once(this.process, "spawn");
    while (this.process.exitCode === null && !(await isListening(port))) await pause(20);
    Object.assign(this, { url: `https://localhost:${port}`, ca: readFileSync(certificate) });
    return this;
  }

  ask(path, options) {
    return ask(this.url, path, { ca: this.ca, servername: "localhost", ...options });
  }

  async hasDroppedARequest() {
    while (!readFileSync(this.log, "utf8").includes("upstream timed out")) await pause(100);
  }

  async stop() {
    if (this.process.kill()) await once(this.process, "exit");
  }
}
