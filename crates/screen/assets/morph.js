// Merges a new rendering into the page. What has not changed is not touched, so focus, scrolling and half-typed
// fields survive a command from anywhere else.

/** These are up to the reader, or to the page's scripts. */
const NOT_RENDERED = [
  "open",
  "style",
  "data-barred",
  "data-caught",
  "data-changed",
  "data-drop",
  "data-mistake",
  "aria-invalid",
  "aria-description",
];

/**
 * @param {Node} node
 * @returns {string}
 */
function idOf(node) {
  return node instanceof Element ? (node.getAttribute("id") ?? "") : "";
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function morphAttributes(old, fresh) {
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    if (NOT_RENDERED.includes(name)) continue;
    const value = fresh.getAttribute(name);
    if (value === null) old.removeAttribute(name);
    else if (value !== old.getAttribute(name)) old.setAttribute(name, value);
  }
}

/**
 * @param {Node} old
 * @param {Node} fresh
 * @returns {boolean}
 */
function canBecome(old, fresh) {
  return old.nodeName === fresh.nodeName && idOf(old) === idOf(fresh);
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function morphChildren(old, fresh) {
  const wanted = new Set([...fresh.childNodes].map(idOf));
  /** @type {Map<string, ChildNode>} */
  const byId = new Map();
  for (const child of [...old.childNodes]) {
    if (idOf(child) && !wanted.has(idOf(child))) child.remove();
    else if (idOf(child)) byId.set(idOf(child), child);
  }

  let cursor = old.firstChild;
  for (const child of [...fresh.childNodes]) {
    const match = byId.get(idOf(child)) ?? cursor;
    if (!match || !canBecome(match, child)) {
      old.insertBefore(child, cursor);
      continue;
    }
    // Removing what lies between, rather than moving the match, keeps its focus.
    while (cursor && cursor !== match && !idOf(cursor)) {
      const passed = cursor;
      cursor = cursor.nextSibling;
      passed.remove();
    }
    if (match === cursor) cursor = match.nextSibling;
    else old.insertBefore(match, cursor);
    morph(match, child);
  }
  while (cursor) {
    const left = cursor;
    cursor = cursor.nextSibling;
    left.remove();
  }
}

/**
 * What was picked in a list, unless it still shows what it started with.
 * @param {Element} list
 * @returns {string | undefined}
 */
function choiceOf(list) {
  if (!(list instanceof HTMLSelectElement)) return undefined;
  const usual = [...list.options].find((option) => option.defaultSelected) ?? list.options[0];
  return list.value === usual?.value ? undefined : list.value;
}

/**
 * Options are merged by their place, so a choice would otherwise pass to whatever took that place.
 * @param {HTMLSelectElement} list
 * @param {string | undefined} value
 */
function choose(list, value) {
  const options = [...list.options];
  const option = options.find((one) => one.value === value) ?? options.find((one) => one.defaultSelected) ?? options[0];
  if (option) option.selected = true;
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
export function morph(old, fresh) {
  if (old.isEqualNode(fresh) || (fresh instanceof Element && fresh.hasAttribute("data-same"))) return;
  if (!(old instanceof Element && fresh instanceof Element)) {
    old.nodeValue = fresh.nodeValue;
  } else if (!(old.hasAttribute("data-keep") && fresh.hasAttribute("data-keep"))) {
    const chosen = choiceOf(old);
    morphAttributes(old, fresh);
    morphChildren(old, fresh);
    if (old instanceof HTMLSelectElement) choose(old, chosen);
  }
}
