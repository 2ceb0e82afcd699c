// The command bar: history, completion, and odds while typing.

import { send } from "./commands.js";
import { find, on, onSubmit, the } from "./dom.js";
import { answer, isAnswer } from "./questions.js";
import { empty, fill, post } from "./server.js";
import { simulate } from "./sim.js";

const HISTORY = 200;
const SHOWN = 12;
const bar = the("#command", HTMLInputElement);
const list = the("#suggestions", HTMLElement);

/** @type {string[]} */
let history = JSON.parse(localStorage.getItem("history") ?? "[]");
let place = history.length;
/** The line before the word being completed, what can follow it, and which of those Tab has put in. */
let offer = { line: "", stem: "", choices: /** @type {string[]} */ ([]), taken: -1 };

function showOffer() {
  const { choices, taken } = offer;
  const first = Math.max(0, taken + 1 - SHOWN);
  const options = choices.slice(first, first + SHOWN).map((choice, nth) => {
    const option = Object.assign(document.createElement("li"), {
      id: `suggestion-${nth}`,
      role: "option",
      textContent: choice,
    });
    option.ariaSelected = String(first + nth === taken);
    return option;
  });
  list.replaceChildren(...options);
  list.hidden = options.length === 0;
  bar.ariaExpanded = String(!list.hidden);
  bar.setAttribute("aria-activedescendant", find("[aria-selected=true]", list)?.id ?? "");
}

function withdrawOffer() {
  offer = { line: "", stem: "", choices: [], taken: -1 };
  showOffer();
}

function showOdds() {
  const place = the("#command-odds", HTMLElement);
  return bar.value ? fill(place, "/ui/odds", { line: bar.value }) : empty(place);
}

async function suggest() {
  const line = bar.value;
  if (!line) return withdrawOffer();
  /** @type {{partial: string, choices: string[]}} */
  const found = await post("/ui/complete", { line }).then(
    (response) => response.json(),
    () => ({ partial: "", choices: [] }),
  );
  if (line !== bar.value) return;
  offer = { line, stem: line.slice(0, line.length - found.partial.length), choices: found.choices, taken: -1 };
  showOffer();
}

/** @param {string} line */
function setLine(line) {
  bar.value = line;
  showOdds();
}

/** @param {string} choice */
function accept(choice) {
  setLine(offer.stem + choice + (choice.endsWith("=") ? "" : " "));
  suggest();
}

/** Tab takes the only choice, or goes through several. */
async function complete() {
  if (offer.line !== bar.value) await suggest();
  const [only, another] = offer.choices;
  if (only === undefined) return;
  if (another === undefined) return accept(only);
  offer.taken = (offer.taken + 1) % offer.choices.length;
  setLine(offer.stem + offer.choices[offer.taken]);
  offer.line = bar.value;
  showOffer();
}

/** @param {KeyboardEvent} event */
function press(event) {
  if (event.key === "Tab" && !event.shiftKey && bar.value) {
    complete();
  } else if (event.key === "ArrowUp" || event.key === "ArrowDown") {
    place = Math.min(Math.max(place + (event.key === "ArrowUp" ? -1 : 1), 0), history.length);
    setLine(history[place] ?? "");
    withdrawOffer();
  } else if (event.key === "Escape" && (bar.value || !find(".question"))) {
    bar.blur();
  } else {
    return;
  }
  event.preventDefault();
}

/** The bar is cleared at once, so that the next line can be typed; a refused one comes back to be corrected. */
async function submit() {
  const line = bar.value.trim();
  if (isAnswer(line)) {
    setLine("");
    withdrawOffer();
    return answer(line);
  }
  if (!line) return;
  history = [...history.filter((old) => old !== line), line].slice(-HISTORY);
  place = history.length;
  localStorage.setItem("history", JSON.stringify(history));
  withdrawOffer();
  // Odds show beside the bar, and take no place in the queue of changes. Only a line that has none is sent, to hear why.
  if (/^(wilddie\s+)?odds\s/i.test(line)) {
    if (!(await showOdds()) || find("#command-odds .odds")) return;
  }
  setLine("");
  if (/^(wilddie\s+)?sim(\s|$)/i.test(line)) return simulate(line);
  const done = await send(line);
  if (!done && !bar.value) bar.value = line;
}

export function startCommandBar() {
  onSubmit("#command-bar", submit);
  bar.addEventListener("keydown", press);
  bar.addEventListener("blur", withdrawOffer);
  bar.addEventListener("input", () => {
    suggest();
    showOdds();
  });
  on("mousedown", "#suggestions li", (option, event) => {
    event.preventDefault();
    accept(option.textContent ?? "");
  });
  document.addEventListener("rendered", () => bar.value && showOdds());
}
