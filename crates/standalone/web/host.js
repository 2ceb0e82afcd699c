// How a page reaches wilddie in the standalone edition. It takes the place of the screen's own `host.js`.

import { make } from "./dom.js";
import { askKeeper, startKeeper } from "./keeper.js";
import { cancelSimulation, simulationProgress, workAside } from "./lanes.js";
import { followUpdates, startOffline } from "./offline.js";
import { startPersistence } from "./persistence.js";
import { askForPicture, feedTableView, watchTable } from "./table-view.js";

/** A browser may still be reading a download for a while after the click. */
const KEEP_DOWNLOAD_MS = 60_000;
/** The engine refuses a larger file than this in any case, and reading one into memory could end the tab. */
const MAX_FILE_BYTES = 256 << 20;

export const IS_REMOTE = false;

/** @param {string | File} body */
async function bytesOf(body) {
  if (typeof body === "string") return new TextEncoder().encode(body);
  return new Uint8Array(await body.slice(0, MAX_FILE_BYTES + 1).arrayBuffer());
}

/**
 * @param {import("../worker/messages.js").Asked} asked
 * @param {AbortSignal} [signal]
 */
async function answerTo(asked, signal) {
  const answer = await askKeeper(asked);
  if (!answer.lane) return answer;
  return (await workAside(asked, answer, signal)) ?? askKeeper({ ...asked, isCancelled: true });
}

/**
 * @param {string} url
 * @param {{body?: string | File, headers?: Record<string, string>, signal?: AbortSignal}} how
 */
export async function request(url, { body = "", headers, signal }) {
  if (url === "/ui/sim/cancel") cancelSimulation();
  if (url === "/ui/sim/cancel" || url === "/ui/sim/progress") return Response.json(simulationProgress());
  try {
    const answer = await answerTo({ url, mark: headers?.["wilddie-campaign"], body: await bytesOf(body) }, signal);
    return new Response(answer.body, { status: answer.status, headers: { "content-type": answer.type } });
  } catch (error) {
    const cause = error instanceof Error ? error.message : error;
    const message = `the work broke off (${cause}); look at the log before you repeat it`;
    return Response.json({ error: { code: "storage", message } }, { status: 500 });
  }
}

/**
 * @param {string} url
 * @param {string} name What the file is to be called.
 */
export async function download(url, name) {
  const response = await request(url, {});
  if (!response.ok) throw new Error((await response.json()).error.message);
  const href = URL.createObjectURL(await response.blob());
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MS);
}

/** @type {{key: string, url: string} | undefined} Only the last picture is kept, as each may be large. */
let picture;

/**
 * @param {string} key It differs for each picture of each campaign.
 * @param {string} number
 */
export async function pictureUrl(key, number) {
  if (picture?.key === key) return picture.url;
  const blob = await (document.body.matches(".player") ? askForPicture(number) : readPicture(number));
  if (picture) URL.revokeObjectURL(picture.url);
  picture = { key, url: URL.createObjectURL(blob) };
  return picture.url;
}

/** @param {string} number */
async function readPicture(number) {
  return (await request(`/ui/map/picture?number=${number}`, {})).blob();
}

/**
 * @param {string} _path
 * @param {(text: string) => void} heard The GM's screen is told of no version, and so draws itself again.
 */
export function listen(_path, heard) {
  followUpdates();
  if (document.body.matches(".player")) return watchTable(heard);
  startKeeper(() => heard(""));
  startPersistence(() => heard(""));
  feedTableView(readPicture);
  document.addEventListener("rendered", startOffline, { once: true });
}
