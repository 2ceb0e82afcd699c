// Someone who presses whatever is on a page. The exported functions run in the page, so each stands alone.

/** Presses one control, picked by two numbers from 0 to 1, and says what it was and whether it looked open. */
export function pressOne([where, which]) {
  const layer = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  // These leave the table, take long, or end the players' links. The ways in would listen on a real network.
  const LEFT_ALONE = `[data-post], .way *, [data-download], [data-copy], [data-line^=revoke], [data-line^=export], [data-dialog=campaigns],
    #print-rules, #load-rules, .sim *, #pages *, .notice *, [aria-disabled], :disabled`;
  const controlsIn = (part) =>
    [...part.querySelectorAll("button, summary, select, [type=checkbox], [type=radio]")].filter(
      (control) => control.checkVisibility() && !control.matches(LEFT_ALONE),
    );
  const pick = (list, share) => list[Math.floor(share * list.length)];

  // Each part of the page gets its share, however many controls it has. Those that play get the most.
  const question = layer.querySelector(".question");
  const names = ["#top", "#top .tools", "main > section", "#panel", "#panel", "#panel form", "#deeds", "#news"];
  const parts = [...names.map((name) => layer.querySelector(name)), layer.querySelector("#log"), layer];
  const part =
    question && (where < 0.85 || layer.matches(".player")) ? question : pick(parts.filter(Boolean), (where * 7) % 1);
  const control = pick(controlsIn(part), which) ?? pick(controlsIn(layer), which);
  if (!control) return { what: "nothing", looksOpen: false };

  const isGreyed =
    getComputedStyle(control).borderTopStyle === "dashed" || Boolean(control.form?.querySelector(".barred:checked"));
  const what = `${control.closest("form, [id]")?.id} ${control.dataset.line ?? control.textContent.slice(0, 40)}`;
  if (control.matches("select")) {
    control.selectedIndex = Math.floor(((which * 97) % 1) * control.length);
    for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
    // A list that saves by itself cannot be greyed choice by choice.
    return { what: `${what} = ${control.value}`, looksOpen: false };
  }
  const empty = [...(control.form?.querySelectorAll("input:invalid[placeholder^='e.g.']") ?? [])];
  for (const field of empty) {
    field.value = field.placeholder.replace("e.g. ", "");
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
  if (empty.length === 0) control.click();
  return { what: empty.length ? `${what} (filled in)` : what, looksOpen: !isGreyed };
}

/** All that the page says, but for the command bar, the log's command lines, and how to start a tunnel. */
export function everythingSaid() {
  const page = document.body.cloneNode(true);
  for (const taught of page.querySelectorAll("#command-bar, .entry > footer code, #way-online, textarea, noscript"))
    taught.remove();
  const labels = ["title", "aria-label", "placeholder", "data-mistake"].flatMap((name) =>
    [...page.querySelectorAll(`[${name}]`)].map((one) => [one, one.getAttribute(name)]),
  );
  const [texts, said] = [document.createTreeWalker(page, NodeFilter.SHOW_TEXT), []];
  while (texts.nextNode()) said.push([texts.currentNode.parentElement, texts.currentNode.data]);
  return [...said, ...labels].map(([element, text]) => ({ where: element.closest("[id]")?.getAttribute("id"), text }));
}
