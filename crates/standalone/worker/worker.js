// The engine in a worker. One such worker keeps the storage, and others work out odds and simulations.

import init, { Storage, workAside } from "./engine.js";

/** @import {Answer, Order} from "./messages.js" */

const PROGRESS_MS = 100;
/** @type {Storage | undefined} */
let storage;
let lastOrder = Promise.resolve();
let lastTold = 0;

/**
 * The engine calls this after each batch of trials.
 * @param {number} share
 */
function tellProgress(share) {
  if (performance.now() - lastTold < PROGRESS_MS) return;
  lastTold = performance.now();
  postMessage({ share });
}

/**
 * @param {import("./engine.js").Reply} reply
 * @returns {Answer}
 */
function copyOut(reply) {
  const { status, content_type: type, body, lane, templates } = reply;
  reply.free();
  return { status, type, body, lane, templates };
}

/**
 * @param {Order} order
 * @returns {Promise<Answer | undefined>}
 */
async function carryOut(order) {
  if (order.kind === "load") await init({ module_or_path: order.module });
  else if (order.kind === "open") storage = await Storage.open(order.isSaved);
  else if (order.kind === "aside")
    return copyOut(workAside(order.asked.url, order.asked.body, order.handedOver.body, order.handedOver.templates));
  else if (storage) {
    const { url, mark, body, isCancelled = false } = order.asked;
    return copyOut(await storage.answer(url, mark, body, order.isPersistent, isCancelled));
  }
}

/** @param {Order} order */
async function obey(order) {
  try {
    const answer = await carryOut(order);
    postMessage({ answer }, { transfer: answer ? [answer.body.buffer] : [] });
  } catch (error) {
    postMessage({ failure: error instanceof Error ? error.message : String(error) });
  }
}

Object.assign(self, { tellProgress });
addEventListener("message", ({ data }) => (lastOrder = lastOrder.then(() => obey(data))));
