// Starting the worker that keeps the campaigns, and what the GM is told when the browser does not allow it.

import { lowerCurtain, raiseCurtain } from "./curtain.js";
import { sentence } from "./dom.js";
import { isPersistent } from "./persistence.js";
import { takeTurn } from "./tabs.js";
import { Engine } from "./workers.js";

/** A worker that has just been ended may hold its files a little longer. */
const TRIES = 10;
const PAUSE_MS = 300;
const UNSAVED = "Play without saving";

/** @type {Promise<Engine> | undefined} */
let keeper;
let hasTurn = false;
let isSaved = true;
/** Called when this tab has the campaigns again, which another tab may have changed. */
let onReturn = () => {};

async function hasStorage() {
  try {
    return Boolean(navigator.locks && (await navigator.storage.getDirectory()));
  } catch {
    return false;
  }
}

async function agreeNotToSave() {
  const why = isSecureContext
    ? "The browser gives this page no storage. A private window or a setting that blocks site data does that. Open " +
      "wilddie in an ordinary window to keep your campaigns."
    : "The browser gives storage only to a page whose address starts with https://, or is on localhost.";
  await lowerCurtain("Nothing can be saved in this window", why, [UNSAVED]);
  isSaved = false;
}

/** @returns {Promise<Engine>} */
async function open(tries = TRIES) {
  const engine = new Engine();
  try {
    await engine.order({ kind: "open", isSaved });
    return engine;
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    engine.stop(cause);
    if (tries > 1 && /NoModificationAllowedError|InvalidStateError/.test(cause)) {
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
      return open(tries - 1);
    }
    const advice = "Close any other tab of wilddie, and check that this device has room. Nothing has been changed.";
    const choices = isSaved ? ["Try again", UNSAVED] : ["Try again"];
    const choice = await lowerCurtain("wilddie cannot open your campaigns", `${advice} ${sentence(cause)}`, choices);
    if (choice !== UNSAVED) location.reload();
    else isSaved = false;
    return open();
  }
}

function loseTurn() {
  hasTurn = false;
  // A campaign that is in memory alone needs no turn, and would end with its worker.
  if (!isSaved) return;
  keeper?.then((engine) => engine.stop("wilddie was opened in another tab"));
  keeper = start();
  keeper.then(onReturn);
}

async function start() {
  if (isSaved && !(await hasStorage())) await agreeNotToSave();
  if (isSaved && !hasTurn) {
    await takeTurn(loseTurn);
    hasTurn = true;
  }
  const engine = await open();
  raiseCurtain();
  return engine;
}

/** @param {import("../worker/messages.js").Asked} asked */
export async function askKeeper(asked) {
  const mine = (keeper ??= start());
  const engine = await mine;
  try {
    return await engine.order({ kind: "answer", asked, isPersistent: await isPersistent() });
  } catch (error) {
    if (keeper === mine) keeper = undefined;
    throw error;
  }
}

export function keepsCampaigns() {
  return hasTurn || !isSaved;
}

/** @param {() => void} returned */
export function startKeeper(returned) {
  onReturn = returned;
  addEventListener(
    "beforeunload",
    (event) => isSaved || (document.querySelector("#backup-due") && event.preventDefault()),
  );
}
