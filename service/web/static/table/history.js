// The group's journal: its news and talk, and the answers to this seat.

import { faceUp, spread } from "./cards.js";
import { byId, element } from "./dom.js";

const MOST_LINES = 2500;
const log = byId("lines");
let latest = 0;
let isAtEnd = true;

// Drops the lines that are already shown, since a poll and a tap can both bring the same one.
export function unseen(lines) {
  const later = lines.filter((line) => line.number > latest);
  latest = later.at(-1)?.number ?? latest;
  return later;
}

export function addLines(lines) {
  for (const { kind, text, reveal } of lines) {
    log.append(element("p", { className: kind }, text, reveal && spread("row", reveal.cards.map(faceUp))));
    if (log.children.length > MOST_LINES) log.firstElementChild.remove();
  }
  if (lines.length) requestAnimationFrame(followEnd);
}

export function scrollToEnd() {
  isAtEnd = true;
  requestAnimationFrame(followEnd);
}

// On a narrow screen the history takes the table's place. On a wide one both always show.
function showHistory(isShown) {
  byId("open-history").ariaExpanded = String(isShown);
  document.body.classList.toggle("reading", isShown);
  if (!isShown) log.blur(); // it also shows while it has the focus
}

// Somebody who has scrolled back to read is left where they are.
function followEnd() {
  if (isAtEnd) log.scrollTop = log.scrollHeight;
}

let lastTop = 0;
log.onscroll = () => {
  const isNearEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 12;
  isAtEnd = isNearEnd || (isAtEnd && log.scrollTop >= lastTop);
  lastTop = log.scrollTop;
};
new ResizeObserver(followEnd).observe(log);
byId("open-history").onclick = () => showHistory(!document.body.matches(".reading"));
