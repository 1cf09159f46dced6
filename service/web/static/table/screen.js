// The phone's screen: keeping it on, and fitting the page above its keyboard.

import { byId } from "./dom.js";

const CRAMPED_PX = 480;
const talkBox = byId("say").querySelector("input");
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

// Safari's keyboard covers the page without resizing it. The part that is left is the visual viewport.
function fitAboveKeyboard() {
  const { height, offsetTop, scale } = visualViewport;
  if (scale > 1) return; // it has shrunk because they zoomed in
  Object.assign(document.body.style, { height: `${height}px`, top: `${offsetTop}px` });
  document.body.classList.toggle("cramped", height <= CRAMPED_PX);
}

visualViewport.addEventListener("resize", fitAboveKeyboard);
visualViewport.addEventListener("scroll", fitAboveKeyboard);
talkBox.onfocus = talkBox.onblur = ({ type }) => document.body.classList.toggle("typing", type === "focus");
