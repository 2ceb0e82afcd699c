// How a page reaches wilddie: by HTTP. The standalone edition puts a module with the same exports in place of this.

import { make, sentence, the } from "./dom.js";

/** However fast things change, a page asks no oftener than this, and so stays within its allowance. */
const BREATH_MS = 50;
const RETRY_MS = 700;
const LOOK_MS = 1000;
const PATIENCE_MS = 5000;
/** The server answers within this time, even if nothing is new. */
const LONGEST_WAIT_MS = 10_000;

/** Whether a request takes so long that it pays to save one. */
export const IS_REMOTE = true;

/**
 * @param {string} path
 * @param {{body?: string | File, headers?: Record<string, string>, signal?: AbortSignal}} how
 */
export function request(path, how) {
  return fetch(path, { method: "POST", ...how });
}

/**
 * @param {string} path
 * @param {string} name What the file is to be called.
 */
export async function download(path, name) {
  make("a", { href: path, download: name }).click();
}

/**
 * @param {string} key It differs for each picture of each campaign.
 * @param {string} number
 */
export async function pictureUrl(key, number) {
  const path = document.body.matches(".player") ? `${location.pathname}/picture` : "/ui/map/picture";
  return `${path}?${new URLSearchParams({ number, key })}`;
}

/**
 * @param {string} url
 * @param {AbortSignal} signal
 * @returns {Promise<{status: number, tag: string | null, text: string} | null>} Only wilddie's own news has a tag.
 */
async function fetchNews(url, signal) {
  try {
    const response = await fetch(url, { signal });
    return { status: response.status, tag: response.headers.get("wilddie-news"), text: await response.text() };
  } catch {
    return null;
  }
}

/**
 * The page is not loaded again for this, as its address may have been closed too.
 * @param {string} why
 */
function shutOut(why) {
  document.body.className = "prose";
  // A request that is still under way will fail, and needs somewhere to say so.
  const notice = make("div", { hidden: true }, the("#notice", HTMLElement));
  document.body.replaceChildren(make("main", {}, make("h1", {}, "wilddie"), make("p", {}, sentence(why))), notice);
}

/**
 * A browser opens only six connections to a server, and a request that waits for news takes one. So only the tab that
 * was used last waits. Others that are in view look once a second, and those out of view not at all.
 * @param {string} path
 * @param {(text: string, wasCutOff?: boolean) => void} heard Called with how things stand, which may be as they
 *   stood. After a page was cut off, wilddie may have been started anew.
 */
export function listen(path, heard) {
  const connection = the("#connection", HTMLElement);
  const tabs = new BroadcastChannel("news");
  let asking = new AbortController();
  let timer = 0;
  let waits = false;
  let hasFailed = false;

  /** @param {string | null} seen With this, the answer waits until things stand otherwise. */
  async function ask(seen) {
    asking.abort();
    clearTimeout(timer);
    const mine = (asking = new AbortController());
    if (document.hidden) return;
    // A request can die without a word, as when a phone leaves the Wi-Fi.
    timer = setTimeout(() => mine.abort(), PATIENCE_MS + (seen ? LONGEST_WAIT_MS : 0));
    const asked = performance.now();
    const news = await fetchNews(seen ? `${path}?seen=${seen}` : path, mine.signal);
    if (mine !== asking) return;
    clearTimeout(timer);

    /** @type {(least: number, seen: string | null) => unknown} The time counts from when this request began. */
    const askAgain = (least, seen) => (timer = setTimeout(ask, least - (performance.now() - asked), seen));
    // A proxy may ask for a password of its own, in other words than these.
    if (news?.status === 401 && news.text.startsWith('{"error"')) return shutOut(JSON.parse(news.text).error.message);
    if (news?.tag && !connection.isConnected) return location.reload();
    if (!news?.tag) {
      // A proxy may drop a request for being idle, so only one that should have been answered at once counts.
      if (!seen) connection.textContent = "Not connected. Trying again…";
      hasFailed = true;
      return askAgain(RETRY_MS, null);
    }
    const wasCutOff = hasFailed;
    [connection.textContent, hasFailed] = ["", false];
    if (waits && news.status < 300) askAgain(BREATH_MS, news.tag);
    else askAgain(LOOK_MS, null);
    if (news.status !== 204) heard(news.text, wasCutOff);
  }

  function wake() {
    waits = !document.hidden;
    if (waits) tabs.postMessage("taken");
    ask(null);
  }

  tabs.onmessage = () => {
    if (!waits) return;
    waits = false;
    ask(null);
  };
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("pageshow", (event) => event.persisted && wake());
  for (const use of ["focus", "pointerdown", "keydown"]) addEventListener(use, () => waits || wake());
  wake();
}
