// What this tab has in focus, and keeping the screen in step with the campaign.

import { announce, find, on, the } from "./dom.js";
import { IS_REMOTE, listen } from "./host.js";
import { morph } from "./morph.js";
import { followLog, watchRows } from "./news.js";
import { clearNotice, complain } from "./notice.js";
import { parse } from "./parts.js";
import { followQuestion } from "./questions.js";
import { post } from "./server.js";

/**
 * @typedef {object} Focus
 * @property {string | null} actor
 * @property {string | null} target
 * @property {string | null} spot The point of a wall that was clicked on the map.
 * @property {string | null} by Whoever was picked before that click.
 * @property {string | null} helper
 * @property {string | null} dialog
 * @property {string[]} beneath The dialogs that the open one was reached through.
 * @property {string | null} view
 * @property {string[]} flipped
 * @property {number} earlier
 */

/** News waits no longer than this for work that is slow. */
const LULL_MS = 200;

/** @type {Focus} */
const NOTHING = {
  actor: null,
  target: null,
  spot: null,
  by: null,
  helper: null,
  dialog: null,
  beneath: [],
  view: null,
  flipped: [],
  earlier: 0,
};
/** @type {Focus} */
let focus = { ...NOTHING, ...JSON.parse(sessionStorage.getItem("focus") ?? "{}") };
const screen = the("#screen", HTMLElement);
/** @type {Promise<void>} */
let lastRendering = Promise.resolve();
let renderings = 0;
/** @type {Set<Promise<unknown>>} */
const underWay = new Set();

/**
 * Marks the page as busy until some work that will change it has ended.
 * @template T
 * @param {Promise<T>} work
 */
export function busyWith(work) {
  underWay.add(work);
  document.body.toggleAttribute("data-busy", true);
  return work.finally(() => {
    underWay.delete(work);
    document.body.toggleAttribute("data-busy", underWay.size > 0);
  });
}

/**
 * @param {Partial<Focus>} [change]
 * @param {string} [html] The screen, if it has come already.
 * @returns {Promise<void>} It ends once the change shows.
 */
export function refresh(change = {}, html) {
  lastRendering = busyWith(render(change, html));
  return lastRendering;
}

/**
 * For a command to ask for the screen that follows from it. That screen is of no use if the focus has moved since.
 * @returns {{focus?: Focus, isCurrent: () => boolean}}
 */
export function orderScreen() {
  const ordered = renderings;
  return { focus: IS_REMOTE ? focus : undefined, isCurrent: () => ordered === renderings };
}

/** @param {string} dialog */
export function openDialog(dialog) {
  const isOverAnother = focus.dialog !== null && focus.dialog !== dialog && find("#screen dialog");
  return refresh({ dialog, beneath: isOverAnother && focus.dialog ? [...focus.beneath, focus.dialog] : [] });
}

/** @returns {Partial<Focus>} The change that closes the open dialog, or all of them. */
export function withoutDialog(closesAll = false) {
  const beneath = closesAll ? [] : focus.beneath;
  return { dialog: beneath.at(-1) ?? null, beneath: beneath.slice(0, -1) };
}

/**
 * @param {Partial<Focus>} change
 * @param {string} [known]
 */
async function render(change, known) {
  focus = { ...focus, ...change };
  sessionStorage.setItem("focus", JSON.stringify(focus));
  const mine = ++renderings;
  try {
    const html = known ?? (await (await post("/ui/screen", focus)).text());
    await (mine === renderings ? show(html) : lastRendering);
  } catch (error) {
    complain(error);
  }
}

/** @param {string} html */
async function show(html) {
  const { fresh, settle } = parse(html);
  if (!fresh) return;
  if (fresh.dataset.campaign !== screen.dataset.campaign) {
    // What was offered for one campaign is not to be done in the next.
    clearNotice();
    // The standalone edition starts with no campaign on the page, and a reload keeps its view.
    const view = screen.dataset.campaign === undefined ? focus.view : null;
    screen.dataset.campaign = fresh.dataset.campaign;
    return refresh({ ...NOTHING, view });
  }
  // The selection follows the turn.
  if (fresh.dataset.turn !== screen.dataset.turn && (focus.actor || focus.target)) {
    screen.dataset.turn = fresh.dataset.turn;
    return refresh({ actor: null, target: null, spot: null, by: null });
  }

  const [wasActive, lightUp] = [document.activeElement, watchRows(".unit, .room")];
  const acting = find(".unit.acting")?.id;
  morph(screen, fresh);
  settle(screen);
  const dialog = screen.querySelector("dialog");
  if (dialog && !dialog.open) dialog.showModal();
  if (find(".unit.acting")?.id !== acting) find("#roster .acting")?.scrollIntoView({ block: "nearest" });
  lightUp();
  followLog();
  followQuestion(wasActive);
  announce("rendered");
}

/** @param {HTMLElement} crosshair */
async function aim(crosshair) {
  if (crosshair.ariaPressed === "true") return refresh({ target: null });
  await refresh({ target: crosshair.dataset.target });
  const form = find("form[id^=shot]");
  form?.closest("details")?.setAttribute("open", "");
  if (form) find("button.primary", form)?.focus();
}

/**
 * News of this page's own command comes while that is still under way, and would draw the same screen twice.
 * @param {string} version
 * @param {boolean} [wasCutOff]
 */
async function hear(version, wasCutOff) {
  await Promise.race([Promise.allSettled(underWay), new Promise((resume) => setTimeout(resume, LULL_MS))]);
  if (wasCutOff || version !== screen.dataset.version) refresh();
}

export function startScreen() {
  on("click", "[data-actor]", (button) =>
    refresh({ actor: button.dataset.actor || null, target: null, spot: null, by: null }),
  );
  on("click", "[data-target]", aim);
  on("click", "[data-view]", (button) => refresh({ view: button.dataset.view || null }));
  on("change", "#helper", () => refresh({ helper: the("#helper", HTMLSelectElement).value || null }));
  on("click", "[data-earlier]", () => refresh({ earlier: focus.earlier + 1 }));
  on("click", "[data-fold]", ({ dataset: { fold = "" } }) => {
    const others = focus.flipped.filter((group) => group !== fold);
    return refresh({ flipped: others.length < focus.flipped.length ? others : [...others, fold] });
  });

  listen("/ui/news", hear);
  refresh();
}
