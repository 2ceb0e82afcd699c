// Requests, and the stream that tells of changes.

import { the } from "./dom.js";

const RETRIES = 4;
const PAUSE_MS = 700;

export class Refusal extends Error {
  /** @param {{message: string, code?: string, can_overrule?: boolean}} error */
  constructor(error) {
    super(error.message);
    this.code = error.code;
    this.canOverrule = error.can_overrule ?? false;
  }
}

/**
 * A request that gets no answer is sent again. That is safe, because every change carries an idempotency key.
 * @param {string} path
 * @param {object} body A file, or anything else as JSON.
 * @returns {Promise<Response>}
 */
export async function post(path, body) {
  const request =
    body instanceof File ? { body } : { body: JSON.stringify(body), headers: { "content-type": "application/json" } };
  for (let tries = 1; tries <= RETRIES; tries++) {
    const response = await fetch(path, { method: "POST", ...request }).catch(() => null);
    if (response?.ok) return response;
    if (response) throw new Refusal((await response.json()).error);
    await new Promise((resume) => setTimeout(resume, PAUSE_MS));
  }
  throw new Refusal({
    message: "wilddie is not answering. Start it again, and look at the log before you repeat this.",
  });
}

/** @type {WeakMap<Element, object>} */
const latest = new WeakMap();

/**
 * Fills an element with what the server renders. Of requests that overlap, the last one wins.
 * @param {Element} element
 * @param {string} path
 * @param {object} body
 */
export async function fill(element, path, body) {
  latest.set(element, body);
  const html = await post(path, body).then(
    (response) => response.text(),
    () => "",
  );
  if (latest.get(element) === body && element.innerHTML !== html) element.innerHTML = html;
}

/**
 * @param {string} path
 * @param {(data: string) => void} changed
 */
export function listen(path, changed) {
  const connection = the("#connection", HTMLElement);
  const stream = new EventSource(path);
  stream.onmessage = (event) => {
    connection.textContent = "";
    changed(event.data);
  };
  stream.onerror = () => {
    connection.textContent = "Not connected. Trying again…";
    // A browser gives up for good on some failures, and is slow to retry on others.
    stream.close();
    setTimeout(() => listen(path, changed), PAUSE_MS);
  };
}
