// Only one tab can have the storage. Any other waits behind a curtain, until that one closes or the GM takes over.

import { lowerCurtain, raiseCurtain } from "./curtain.js";

const LOCK = "wilddie";
/** After a reload, the page before this one may hold the lock a moment longer. */
const PATIENCE_MS = 500;

/**
 * @param {LockOptions} options
 * @param {() => void} lost
 * @returns {Promise<void>} It ends once this tab has the lock, which it then keeps until another takes it.
 */
function lock(options, lost) {
  return new Promise((granted) => {
    let isHeld = false;
    const hold = () => {
      isHeld = true;
      granted();
      return new Promise(() => {});
    };
    navigator.locks.request(LOCK, options, hold).catch(() => isHeld && lost());
  });
}

/**
 * @param {() => void} lost Called if another tab takes over later.
 * @returns {Promise<void>} It ends once this tab may open the storage.
 */
export async function takeTurn(lost) {
  const inLine = new AbortController();
  let timer = 0;
  const insisted = new Promise((insist) => {
    const text = "A campaign can be open in only one place at a time. All that was done there is saved.";
    timer = setTimeout(() => insist(lowerCurtain("wilddie is open in another tab", text, ["Play here"])), PATIENCE_MS);
  });
  const takeOver = () => {
    inLine.abort();
    return lock({ steal: true }, lost);
  };
  await Promise.race([lock({ signal: inLine.signal }, lost), insisted.then(takeOver)]);
  clearTimeout(timer);
  raiseCurtain();
}
