// What this tab has in focus, and keeping the screen in step with the campaign.

import { find, on, the } from "./dom.js";
import { morph } from "./morph.js";
import { clearNotice, complain } from "./notice.js";
import { post } from "./server.js";
import { listen } from "./stream.js";

/**
 * @typedef {object} Focus
 * @property {string | null} actor
 * @property {string | null} target
 * @property {string | null} dialog
 * @property {string | null} view
 * @property {string[]} flipped
 * @property {number} earlier
 */

/** @type {Focus} */
const NOTHING = { actor: null, target: null, dialog: null, view: null, flipped: [], earlier: 0 };
/** @type {Focus} */
let focus = { ...NOTHING, ...JSON.parse(sessionStorage.getItem("focus") ?? "{}") };
const screen = the("#screen", HTMLElement);
let renderings = 0;
let underWay = 0;
let expected = "";
let askedFromBar = false;

/**
 * Marks the page as busy until some work that will change it has ended.
 * @template T
 * @param {Promise<T>} work
 */
export function busyWith(work) {
  underWay += 1;
  document.body.toggleAttribute("data-busy", true);
  return work.finally(() => {
    underWay -= 1;
    document.body.toggleAttribute("data-busy", underWay > 0);
  });
}

/**
 * Has a question take the keyboard when it shows. One from a phone or a terminal does not, or it would catch an Enter
 * that was meant for something else.
 * @param {number} id
 */
export function expectQuestion(id) {
  expected = `question-${id}`;
}

/**
 * @param {Partial<Focus>} [change]
 * @returns {Promise<void>}
 */
export function refresh(change = {}) {
  return busyWith(render(change));
}

/** @param {Partial<Focus>} change */
async function render(change) {
  focus = { ...focus, ...change };
  sessionStorage.setItem("focus", JSON.stringify(focus));
  const mine = ++renderings;
  try {
    const template = document.createElement("template");
    template.innerHTML = await (await post("/ui/screen", focus)).text();
    const fresh = template.content.firstElementChild;
    if (mine === renderings && fresh instanceof HTMLElement) await show(fresh);
  } catch (error) {
    complain(error);
  }
}

/** @param {HTMLElement} fresh */
async function show(fresh) {
  const { turn, campaign } = screen.dataset;
  const [lastEntry, question] = [find(".entry.last")?.id, find(".question")?.id];
  const wasActive = document.activeElement;
  morph(screen, fresh);

  const dialog = screen.querySelector("dialog");
  if (dialog && !dialog.open) dialog.showModal();
  const asks = find(".question")?.id !== question;
  if (asks || find(".entry.last")?.id !== lastEntry) tell();
  const isOurs = find(".question")?.id === expected;
  if (isOurs) expected = "";
  if (isOurs || (asks && !wasActive?.isConnected)) passKeyboard(wasActive);
  if (asks && find(".notice.waiting")) clearNotice();
  document.dispatchEvent(new Event("rendered"));

  // What was offered for one campaign is not to be done in the next.
  if (screen.dataset.campaign !== campaign) clearNotice();
  // The selection follows the turn.
  if (screen.dataset.campaign !== campaign) await refresh(NOTHING);
  else if (screen.dataset.turn !== turn && (focus.actor || focus.target)) await refresh({ actor: null, target: null });
}

/**
 * A question takes the keyboard, unless the GM is in the middle of typing something else. Afterwards it goes back to
 * the command bar, or to the log: on the Attack button, one Enter too many would fire again.
 * @param {Element | null} from
 */
function passKeyboard(from) {
  if (from?.isConnected && from.matches("textarea, input:not([type], :placeholder-shown)")) return;
  if (from?.isConnected && !from.closest(".question")) askedFromBar = from.id === "command";
  const answer = find(".question [data-first]");
  if (answer) answer.focus();
  else if (!from?.isConnected) find(askedFromBar ? "#command" : "#entries")?.focus();
}

/** Brings the newest entry into view, and reads it out. */
function tell() {
  const entries = find("#entries");
  if (entries) entries.scrollTop = entries.scrollHeight;
  const said = screen.querySelectorAll(".entry.last > :is(h3, .says), #question-text, #rescue h1");
  the("#announcer", HTMLElement).textContent = [...said].map((line) => line.textContent).join(" ");
}

export function startScreen() {
  on("click", "[data-actor]", (button) => refresh({ actor: button.dataset.actor || null, target: null }));
  on("click", "[data-target]", async (button) => {
    await refresh({ target: button.dataset.target });
    const form = find("form[id^=shot]");
    form?.closest("details")?.setAttribute("open", "");
    if (form) find("button.primary", form)?.focus();
  });
  on("click", "[data-dialog]", (button) => {
    if (button.dataset.dialog) return refresh({ dialog: button.dataset.dialog });
    button.closest("dialog")?.close();
  });
  on("click", "[data-view]", (button) => refresh({ view: button.dataset.view || null }));
  on("close", "dialog", () => refresh({ dialog: null }));
  on("click", "[data-earlier]", () => refresh({ earlier: focus.earlier + 1 }));
  on("click", "[data-fold]", ({ dataset: { fold = "" } }) => {
    const others = focus.flipped.filter((group) => group !== fold);
    return refresh({ flipped: others.length < focus.flipped.length ? others : [...others, fold] });
  });

  listen("/api/events", (version) => version !== screen.dataset.version && refresh());
  tell();
  find(".question [data-first]")?.focus();
  refresh();
}
