/**
 * An element that the page is known to have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T}
 */
export function the(selector, kind) {
  const found = document.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`the page has no ${selector}`);
  return found;
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement | null}
 */
export function find(selector, within = document) {
  return within.querySelector(selector);
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement[]}
 */
export function all(selector, within = document) {
  return [...within.querySelectorAll(selector)].filter((element) => element instanceof HTMLElement);
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Partial<HTMLElementTagNameMap[K]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} label
 * @param {() => unknown} act
 */
export function button(label, act) {
  return make("button", { type: "button", onclick: act }, label);
}

/** A key by which a change is made once, however often it is sent. `randomUUID` would need a secure context. */
export function newKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** @param {string} text */
export function sentence(text) {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!\n]$/.test(text) ? "" : ".");
}

/**
 * Tells the page's other scripts that something has happened.
 * @param {"rendered" | "replied" | "weighed"} what
 * @param {unknown} [detail]
 */
export function announce(what, detail) {
  document.dispatchEvent(new CustomEvent(what, { detail }));
}

/**
 * Listens on the document, so that elements may come and go.
 * @template {keyof DocumentEventMap} K
 * @param {K} type
 * @param {string} selector
 * @param {(element: HTMLElement, event: DocumentEventMap[K]) => unknown} handle
 */
export function on(type, selector, handle) {
  /** @param {DocumentEventMap[K]} event */
  const listener = (event) => {
    const element = event.target instanceof Element ? event.target.closest(selector) : null;
    if (element instanceof HTMLElement) handle(element, event);
  };
  // These do not bubble.
  document.addEventListener(type, listener, ["toggle", "close", "invalid"].includes(type));
}

/**
 * @param {string} selector
 * @param {(form: HTMLFormElement, pressed: HTMLElement | null) => unknown} handle
 */
export function onSubmit(selector, handle) {
  on("submit", selector, (form, event) => {
    event.preventDefault();
    if (form instanceof HTMLFormElement) handle(form, event.submitter);
  });
}
