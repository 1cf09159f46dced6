// What a new line of the journal does on the screen, apart from joining the history.

import { byId, element } from "./dom.js";
import { noteMove } from "./middle.js";
import { speak } from "./seats.js";

// After a gap, only the last few lines are acted out.
const MOST_ACTED_OUT = 6;
const note = byId("news");
let noteTimer = 0;

const readingMs = (text) => 3500 + 55 * text.length;

// `isLive` is false for the lines that the page opens with.
export function showNews(lines, isLive) {
  const actedOut = isLive ? lines.slice(-MOST_ACTED_OUT) : [];
  for (const line of lines) {
    if (line.played || line.reveal || line.kind === "deal") noteMove(line, actedOut.includes(line));
  }
  for (const { kind, text, seat, bubble } of actedOut) {
    if (bubble) speak(seat, bubble, kind, readingMs(bubble));
    if (kind === "report") showReport(text);
  }
  const toRead = actedOut.filter(({ kind }) => kind === "deal" || kind === "other");
  // Any later note, or a challenge, may have made the last one untrue.
  if (toRead.length || actedOut.some((line) => line.reveal)) showNote(toRead.map((line) => line.text).join("\n"));
}

function showNote(text) {
  note.textContent = text;
  clearTimeout(noteTimer);
  if (!text) return;
  note.scrollTop = 0;
  noteTimer = setTimeout(() => showNote(""), readingMs(text));
}

function showReport(text) {
  const [heading, ...rows] = text.split("\n");
  byId("answer-text").replaceChildren(element("h2", {}, heading), ...rows.map((row) => element("p", {}, row)));
  byId("answer").showModal();
}

note.onclick = () => showNote("");
