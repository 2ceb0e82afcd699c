// Requests to wilddie, and its refusals.

import { find } from "./dom.js";
import { request } from "./host.js";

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

/** The headers by which a change is refused if the campaign that the page shows now is no longer the open one. */
export function forThisCampaign() {
  return { "wilddie-campaign": find("[data-mark]")?.dataset.mark ?? "" };
}

/**
 * A request that gets no answer is sent again. That is safe, because every change carries an idempotency key.
 * @param {string} path
 * @param {object} body A file, or anything else as JSON.
 * @param {{headers?: Record<string, string>, signal?: AbortSignal}} [how]
 * @returns {Promise<Response>}
 */
export async function post(path, body, { headers, signal } = {}) {
  const content =
    body instanceof File
      ? { body, headers }
      : { body: JSON.stringify(body), headers: { ...headers, "content-type": "application/json" } };
  for (let tries = 1; tries <= RETRIES; tries++) {
    const response = await request(path, { signal, ...content }).catch(() => null);
    signal?.throwIfAborted();
    if (response?.ok) return response;
    if (response) throw new Refusal((await response.json()).error);
    await new Promise((resume) => setTimeout(resume, PAUSE_MS));
  }
  throw new Refusal({
    message: "wilddie is not answering. Start it again, and look at the log before you repeat this.",
  });
}

/** @type {WeakMap<Element, AbortController>} */
const latest = new WeakMap();

/**
 * Fills an element with what the server renders. An earlier request for it is cancelled, and the server stops its work.
 * @param {Element} element
 * @param {string} path
 * @param {object} body
 * @returns {Promise<boolean>} False if a later request has taken over.
 */
export async function fill(element, path, body) {
  const mine = new AbortController();
  latest.get(element)?.abort();
  latest.set(element, mine);
  const html = await post(path, body, { signal: mine.signal })
    .then((response) => response.text())
    .catch(() => "");
  if (!mine.signal.aborted && element.innerHTML !== html) element.innerHTML = html;
  return !mine.signal.aborted;
}

/**
 * The same for an element that is to show nothing, which needs no request.
 * @param {Element} element
 */
export async function empty(element) {
  latest.get(element)?.abort();
  element.replaceChildren();
  return true;
}
