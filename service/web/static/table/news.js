// What a new line of the journal does on the screen, apart from joining the history.

import { byId, element } from "./dom.js";
import { noteMove } from "./middle.js";
import { speak } from "./seats.js";

// After a gap, only the last few lines are acted out.
const MOST_ACTED_OUT = 6;
const MOST_NOTES = 2;
const notes = byId("news");

const readingMs = (text) => 3500 + 55 * text.length;

// `isLive` is false for the lines that the page opens with.
export function showNews(lines, isLive) {
  lines.forEach((line, place) => {
    const isActedOut = isLive && place >= lines.length - MOST_ACTED_OUT;
    if (line.seat && line.kind !== "talk") noteMove(line, isActedOut);
    if (line.kind === "deal") noteMove(line, false);
    if (isActedOut) actOut(line);
  });
}

function actOut({ kind, text, seat, bubble }) {
  if (bubble) speak(seat, bubble, kind, readingMs(bubble));
  if (kind === "report") showReport(text);
  else if (kind === "deal" || kind === "other") showNote(text);
}

function showNote(text) {
  const note = element("p", { onclick: () => note.remove() }, text);
  notes.prepend(note);
  if (notes.children.length > MOST_NOTES) notes.lastElementChild.remove();
  setTimeout(() => note.remove(), readingMs(text));
}

function showReport(text) {
  const [heading, ...rows] = text.split("\n");
  byId("answer-text").replaceChildren(element("h2", {}, heading), ...rows.map((row) => element("p", {}, row)));
  byId("answer").showModal();
}
