// Asking before something is lost.

import { button, make } from "./dom.js";

/**
 * The keyboard starts on the way back, so that one Enter too many does no harm.
 * @param {string} question
 * @param {string} go What the button that goes ahead says.
 * @param {string} [back]
 * @returns {Promise<boolean>}
 */
export function ask(question, go, back = "Cancel") {
  const dialog = make("dialog", { id: "ask", role: "alertdialog", ariaLabel: question });
  const no = Object.assign(
    button(back, () => dialog.close()),
    { autofocus: true },
  );
  const yes = Object.assign(
    button(go, () => dialog.close("yes")),
    { className: "danger" },
  );
  dialog.append(make("p", {}, question), make("div", { className: "buttons" }, no, yes));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((answer) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      answer(dialog.returnValue === "yes");
    }),
  );
}
