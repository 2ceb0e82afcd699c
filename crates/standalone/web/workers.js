// Starting a worker with the engine in it, and giving it orders.

/** @import {Answer, Order, Report} from "../worker/messages.js" */

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/** Not every host gives the type that compiling while it loads would need. */
async function compile() {
  const response = await fetch(new URL("engine_bg.wasm", import.meta.url));
  if (!response.ok) throw new Error("a part of wilddie did not load");
  return WebAssembly.compile(await response.arrayBuffer());
}

/** After any failure it has stopped, since its memory may be in any state. */
export class Engine {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {{resolve: (answer: Answer) => void, reject: (error: Error) => void}[]} */
  #waiting = [];
  #loaded;
  /** @type {Error | undefined} */
  failure;
  /** How far its simulation has come. */
  share = 0;

  constructor() {
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = (event) => this.stop(event.message ?? "a part of wilddie did not load");
    this.#loaded = (compiled ??= compile()).then((module) => this.#post({ kind: "load", module }));
  }

  /** @param {Report} report */
  #hear(report) {
    if ("share" in report) this.share = report.share;
    else if ("failure" in report) this.stop(report.failure);
    else this.#waiting.shift()?.resolve(/** @type {Answer} */ (report.answer));
  }

  /**
   * @param {Order} order
   * @returns {Promise<Answer>}
   */
  #post(order) {
    if (this.failure) return Promise.reject(this.failure);
    this.#worker.postMessage(order);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /** @param {Order} order */
  async order(order) {
    await this.#loaded;
    return this.#post(order);
  }

  /**
   * This is safe at any moment, because each command is one transaction.
   * @param {string} cause
   */
  stop(cause) {
    this.failure ??= new Error(cause);
    this.#worker.terminate();
    for (const { reject } of this.#waiting.splice(0)) reject(this.failure);
  }
}
