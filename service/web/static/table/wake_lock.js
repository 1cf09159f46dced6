// Keeping the screen on while the page is open.

import { byId } from "./dom.js";

let isWanted = false;
let lock = null; // a promise of the wake lock, from the request until its refusal or release

// If the screen locked between turns, the page would close and paid texts would start.
export function keepAwake(wanted) {
  isWanted = wanted;
  if (wanted) return askForLock();
  lock?.then((held) => held?.release());
  lock = null;
}

function askForLock() {
  if (!isWanted || lock || !navigator.wakeLock) return;
  const forget = () => {
    if (lock === asked) lock = null;
  };
  const asked = navigator.wakeLock.request("screen").then((held) => Object.assign(held, { onrelease: forget }), forget);
  lock = asked;
}

// Safari grants a lock only during a tap, and tells the window only of taps on controls.
byId("table").addEventListener("click", askForLock, { capture: true });
