// What is wrong with how a page is laid out. `layoutFaults` runs in the page, so it stands alone.

/** `names` must be readable in a list that shows them, and `leastTarget` is the size that a finger needs. */
export function layoutFaults({ names, leastTarget }) {
  const faults = [];
  const layer = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const isHidden = (element) => {
    for (let one = element; one; one = one.parentElement) if (getComputedStyle(one).clipPath !== "none") return true;
    return !element.checkVisibility({ visibilityProperty: true });
  };
  // What is on the map is as large, and as near its neighbours, as the zoom makes it.
  const isJudged = (element) => !isHidden(element) && !element.closest("#board .layer");
  const shown = (selector) => [...layer.querySelectorAll(selector)].filter(isJudged);
  const tell = (fault, element) => faults.push(`${fault}: ${element.outerHTML.slice(0, 140)}`);
  const holders = (element) => (element === layer ? [] : [element, ...holders(element.parentElement)]);

  if (document.documentElement.scrollWidth > document.documentElement.clientWidth) faults.push("the page is too wide");
  // The command in the log is a hint, and a wide chart of rules scrolls by itself.
  for (const box of shown(":not(input, textarea, select, svg, svg *, .entry footer code, .rule, #board)"))
    if (getComputedStyle(box).overflowX !== "visible" && box.scrollWidth > box.clientWidth + 1) tell("cut off", box);

  const pen = document.createElement("canvas").getContext("2d");
  for (const list of shown("select")) {
    const text = list.selectedOptions[0]?.text ?? "";
    pen.font = getComputedStyle(list).font;
    if (names.some((name) => text.includes(name)) && pen.measureText(text).width > list.clientWidth - 24)
      tell(`"${text}" is cut off`, list);
  }

  const controls = shown("button, summary, select, textarea, a.button, input").map((control) =>
    control.matches("[type=checkbox], [type=radio]") ? (control.closest("label") ?? control) : control,
  );
  for (const control of controls) {
    const { width, height } = control.getBoundingClientRect();
    if (Math.min(width, height) < leastTarget - 0.5) tell(`only ${width} by ${height}`, control);
    if (control.scrollWidth > control.clientWidth + 1 && control.matches("button")) tell("spills", control);
  }

  /** The part of a box that its scrolling ancestors let be seen. */
  const inView = ({ left, right, top, bottom }, element) => {
    for (const holder of holders(element).filter((one) => getComputedStyle(one).overflowY !== "visible")) {
      const edge = holder.getBoundingClientRect();
      [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
      [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
    }
    return { left, right, top, bottom, element };
  };
  const pieces = controls.map((control) => inView(control.getBoundingClientRect(), control));
  const texts = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const [range, element] = [document.createRange(), texts.currentNode.parentElement];
    if (!texts.currentNode.data.trim() || !isJudged(element) || element.closest("#command-bar, select")) continue;
    range.selectNode(texts.currentNode);
    pieces.push(...[...range.getClientRects()].map((box) => inView(box, element)));
  }
  // What sticks to an edge is meant to cover what scrolls under it.
  const sticks = ({ element }) => holders(element).some((one) => getComputedStyle(one).position === "sticky");
  const flowing = pieces.filter((piece) => piece.bottom > piece.top && !sticks(piece));
  for (const [place, one] of flowing.entries()) {
    for (const other of flowing.slice(place + 1)) {
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      const isPartOf = one.element.contains(other.element) || other.element.contains(one.element);
      if (across > 2 && down > 4 && !isPartOf)
        tell(`overlaps "${other.element.textContent.slice(0, 30)}"`, one.element);
    }
  }
  return faults;
}
