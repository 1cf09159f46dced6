// A button that has just appeared, moved or changed its meaning ignores taps for a moment.
// Such a tap was aimed at whatever was there before, like the second half of a double tap.

const GUARD_MS = 500;
let standing = new Map(); // a button's meaning and place -> whether it has stood for long enough

// Records what a button sends. Call it for every such button, and again whenever its choice changes.
export function guard(button, choice) {
  button.dataset.means = JSON.stringify([choice?.command, choice?.play]);
  return button;
}

function markNewButtons() {
  const before = standing;
  standing = new Map();
  // The buttons behind a dialog count as new when it closes.
  const front = document.querySelector("dialog[open]") ?? document.body;
  for (const button of front.querySelectorAll("[data-means]")) {
    const key = `${button.dataset.means} at ${placeOf(button)}`;
    standing.set(key, before.get(key) ?? startWaiting());
    button.toggleAttribute("data-new", !standing.get(key).isSettled);
  }
}

function startWaiting() {
  const wait = { isSettled: false };
  setTimeout(() => {
    wait.isSettled = true;
    markNewButtons();
  }, GUARD_MS);
  return wait;
}

// Uses offsets, which ignore scrolling: a button that the player has scrolled does not count as moved.
function placeOf(button) {
  let [left, top] = [0, 0];
  for (let box = button; box; box = box.offsetParent) {
    left += box.offsetLeft;
    top += box.offsetTop;
  }
  return [left, top, button.offsetWidth, button.offsetHeight];
}

new MutationObserver(markNewButtons).observe(document.body, {
  subtree: true,
  childList: true,
  attributeFilter: ["class", "hidden", "open", "data-screen", "data-means"],
});
new ResizeObserver(markNewButtons).observe(document.body);
