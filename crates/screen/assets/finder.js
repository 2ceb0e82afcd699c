// Finding an action in the panel by any word that it has.

import { all, find, on } from "./dom.js";

const ACTIONS = "#panel :is(.scroll > .drawer, .quick > button, .rare > button)";

/** @returns {(element: Element | null) => boolean} */
function matcher() {
  const box = find("#finder");
  const words = box instanceof HTMLInputElement ? box.value.toLowerCase().split(/\s+/) : [];
  return (element) => words.every((word) => element?.textContent?.toLowerCase().includes(word));
}

/** The quick buttons stand above the box, so they are only dimmed: the box would jump if they went. */
function sift() {
  const matches = matcher();
  for (const action of all(ACTIONS)) action.classList.toggle("unfound", !matches(action));
}

/** Presses the button of that name, or else opens the best drawer at what was looked for. */
function go() {
  const [matches, found] = [matcher(), all(`${ACTIONS}:not(.unfound)`)];
  const best = found.find((action) => matches(find("summary", action) ?? action)) ?? found[0];
  if (!(best instanceof HTMLDetailsElement)) return best?.click();
  best.open = true;
  const option = matches(find("summary", best)) ? undefined : all("option", best).find(matches);
  if (option instanceof HTMLOptionElement) option.selected = true;
  const form = option?.closest("form") ?? all("form", best).find(matches) ?? best;
  (option ? find("button.primary", form) : find("input:not([type=hidden]), select, button", form))?.focus();
  form.scrollIntoView({ block: "nearest" });
}

export function startFinder() {
  on("input", "#finder", sift);
  // The drawers are at the panel's foot, so one would open out of sight.
  on("click", "#panel :is(.drawer, .drawer > .more) > summary", (summary) =>
    requestAnimationFrame(() => summary.parentElement?.scrollIntoView({ block: "nearest" })),
  );
  on("keydown", "#finder", (box, event) => {
    if (!(box instanceof HTMLInputElement) || !["Enter", "Escape"].includes(event.key)) return;
    event.preventDefault();
    box.blur();
    if (event.key === "Enter" && box.value.trim()) go();
    box.value = "";
    sift();
  });
  document.addEventListener("rendered", sift);
}
