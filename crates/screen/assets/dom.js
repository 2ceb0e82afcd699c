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
  // `toggle` and `close` do not bubble.
  document.addEventListener(type, listener, type === "toggle" || type === "close");
}

/**
 * @param {string} selector
 * @param {(form: HTMLFormElement) => unknown} handle
 */
export function onSubmit(selector, handle) {
  on("submit", selector, (form, event) => {
    event.preventDefault();
    if (form instanceof HTMLFormElement) handle(form);
  });
}
