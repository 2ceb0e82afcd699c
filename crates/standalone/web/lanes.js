// A worker for each kind of long work, so that none of them waits for another.

import { Engine } from "./workers.js";

/** @import {Answer, Asked} from "../worker/messages.js" */

/** Work that nobody waits for gets this long to end by itself, which is often quicker than starting a new worker. */
const GRACE_MS = 150;

class Lane {
  /** @type {Engine | undefined} */
  engine;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /**
   * @param {Asked} asked
   * @param {Answer} handedOver
   * @param {AbortSignal} signal
   */
  queue(asked, handedOver, signal) {
    const turn = this.#last.then(() => this.#work(asked, handedOver, signal));
    this.#last = turn.catch(() => {});
    return turn;
  }

  /**
   * @param {Asked} asked
   * @param {Answer} handedOver
   * @param {AbortSignal} signal
   */
  async #work(asked, handedOver, signal) {
    signal.throwIfAborted();
    const engine = (this.engine = this.engine && !this.engine.failure ? this.engine : new Engine());
    let isDone = false;
    signal.addEventListener("abort", () => setTimeout(() => isDone || engine.stop("it was cancelled"), GRACE_MS));
    try {
      return await engine.order({ kind: "aside", asked, handedOver });
    } finally {
      isDone = true;
      engine.share = 0;
    }
  }
}

const simulations = new Lane();
/** @type {Record<string, Lane>} By the names of the screen's queues. */
const lanes = { Glances: new Lane(), Odds: new Lane(), Simulations: simulations, Verdicts: new Lane() };
let simulation = new AbortController();

export function simulationProgress() {
  return simulations.engine?.share ?? 0;
}

export function cancelSimulation() {
  simulation.abort();
}

/**
 * A new simulation cancels the one before it.
 * @param {Asked} asked
 * @param {Answer} handedOver
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answer | undefined>} Nothing, if it is a simulation that was cancelled.
 */
export async function workAside(asked, handedOver, signal) {
  const [lane, stop] = [lanes[handedOver.lane ?? ""], new AbortController()];
  signal?.throwIfAborted();
  signal?.addEventListener("abort", () => stop.abort());
  if (lane === simulations) {
    cancelSimulation();
    simulation = stop;
  }
  try {
    return await lane?.queue(asked, handedOver, stop.signal);
  } catch (error) {
    if (!stop.signal.aborted || signal?.aborted) throw error;
  }
}
