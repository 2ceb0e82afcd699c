// The table view in a second window. It has no engine: the GM's window sends it each rendering.

import { on, the } from "./dom.js";
import { askKeeper, keepsCampaigns } from "./keeper.js";

const LOOK_MS = 2000;
const CHANNEL = "wilddie table view";

/** @param {(number: string) => Promise<Blob>} readPicture */
export function feedTableView(readPicture) {
  const channel = new BroadcastChannel(CHANNEL);
  let isWatched = false;
  async function send() {
    if (!isWatched || !keepsCampaigns()) return;
    const answer = await askKeeper({ url: "/ui/table", body: new Uint8Array() }).catch(() => undefined);
    if (answer?.status === 200) channel.postMessage({ html: new TextDecoder().decode(answer.body) });
  }
  channel.onmessage = ({ data }) => {
    isWatched ||= data === "watching";
    if (data === "watching") send();
    if (data.wants && keepsCampaigns())
      readPicture(data.wants).then((blob) => channel.postMessage({ number: data.wants, blob }));
  };
  document.addEventListener("rendered", send);
  on("click", "[data-table-view]", () => open("table/", CHANNEL, "popup,width=1280,height=720"));
}

/**
 * @param {string} number
 * @returns {Promise<Blob>}
 */
export function askForPicture(number) {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage({ wants: number });
  return new Promise((resolve) => {
    channel.onmessage = ({ data }) => {
      if (data.number !== number) return;
      channel.close();
      resolve(data.blob);
    };
  });
}

/** @param {(html: string) => void} heard */
export function watchTable(heard) {
  const [channel, connection] = [new BroadcastChannel(CHANNEL), the("#connection", HTMLElement)];
  let unanswered = 0;
  channel.onmessage = ({ data }) => {
    if (typeof data.html !== "string") return;
    [unanswered, connection.textContent] = [0, ""];
    heard(data.html);
  };
  // Asking again and again finds a GM's window that has been reloaded, and notices one that has closed.
  const look = () => {
    if (unanswered++ > 1) connection.textContent = "The GM's window of wilddie is not open.";
    channel.postMessage("watching");
  };
  setInterval(look, LOOK_MS);
  look();
}
