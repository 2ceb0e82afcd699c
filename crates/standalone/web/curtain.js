// What covers the screen while this tab cannot play, and says why.

import { button, find, make } from "./dom.js";

export function raiseCurtain() {
  find("#curtain")?.remove();
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string[]} choices
 * @returns {Promise<string>} The choice that the GM makes.
 */
export function lowerCurtain(title, text, choices) {
  raiseCurtain();
  const buttons = make("div", { className: "buttons" });
  const dialog = make("dialog", { id: "curtain", role: "alertdialog", ariaLabel: title }, make("h2", {}, title));
  dialog.append(make("p", {}, text), buttons);
  // Escape must not uncover a screen that does not work, nor reach the screen's own keys.
  dialog.onclose = () => dialog.isConnected && dialog.showModal();
  dialog.onkeydown = (event) => event.stopPropagation();
  return new Promise((choose) => {
    buttons.append(...choices.map((label) => button(label, () => choose(label))));
    buttons.firstElementChild?.classList.add("primary");
    document.body.append(dialog);
    dialog.showModal();
  });
}
