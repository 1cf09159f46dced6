// The group's journal: its news and talk, and the answers to this seat.

import { faceUp, row } from "./cards.js";
import { byId, element } from "./dom.js";

const MOST_LINES = 2500;
const log = byId("lines");
let latest = 0;
let isAtEnd = true;

export function addLines(lines) {
  for (const { number, kind, text, reveal } of lines) {
    if (number <= latest) continue;
    latest = number;
    const cards = reveal && row(reveal.cards.map((card) => faceUp(card)));
    log.append(element("p", { className: kind }, cards, text));
    if (log.children.length > MOST_LINES) log.firstElementChild.remove();
  }
  followEnd();
}

export function scrollToEnd() {
  isAtEnd = true;
  followEnd();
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
