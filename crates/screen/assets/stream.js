// Hearing of changes. The server starts each stream with how things stand, so connecting again is also catching up.
//
// A browser opens only six connections to a server, and a stream takes one for as long as it lasts. So only the tab
// that was used last holds one. Others that are in view look once a second, and those out of view not at all.

import { the } from "./dom.js";

const RETRY_MS = 700;
const LOOK_MS = 1000;
/** A stream can die without a word, as when a phone leaves the Wi-Fi, so none is trusted for longer. */
const RENEW_MS = 15_000;
const PATIENCE_MS = 5000;

/**
 * @param {string} path
 * @param {(data: string) => void} heard Called with how things stand, which may be as they stood.
 * @param {() => unknown} [failed]
 */
export function listen(path, heard, failed) {
  const connection = the("#connection", HTMLElement);
  const tabs = new BroadcastChannel("stream");
  /** @type {EventSource | undefined} */
  let stream;
  let timer = 0;
  let holds = false;

  /** @param {number} delay */
  function connectIn(delay) {
    clearTimeout(timer);
    timer = setTimeout(connect, delay);
  }

  function fail() {
    connection.textContent = "Not connected. Trying again…";
    // A browser gives up for good on some failures, and is slow to retry on others.
    stream?.close();
    connectIn(RETRY_MS);
    failed?.();
  }

  function connect() {
    stream?.close();
    clearTimeout(timer);
    if (document.hidden) return;
    timer = setTimeout(fail, PATIENCE_MS);
    stream = new EventSource(path);
    stream.onerror = fail;
    stream.onmessage = (event) => {
      connection.textContent = "";
      if (!holds) stream?.close();
      connectIn(holds ? RENEW_MS : LOOK_MS);
      heard(event.data);
    };
  }

  function wake() {
    holds = !document.hidden;
    if (holds) tabs.postMessage("taken");
    connect();
  }

  tabs.onmessage = () => {
    if (!holds) return;
    holds = false;
    connect();
  };
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("pageshow", (event) => event.persisted && wake());
  for (const use of ["focus", "pointerdown", "keydown"]) addEventListener(use, () => holds || wake());
  wake();
}
