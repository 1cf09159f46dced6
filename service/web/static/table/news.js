// What a new line of the journal does on the screen, apart from joining the history.

import { byId, element } from "./dom.js";
import { showMove } from "./middle.js";
import { speak } from "./seats.js";

// After a gap, only the last few lines are acted out.
const MOST_ACTED_OUT = 6;
const newsBox = byId("news");
let newsTimer = 0;

const readingMs = (text) => 3500 + 55 * text.length;

// `isLive` is false for the lines that the page opens with.
export function showNews(lines, isLive) {
  const actedOut = isLive ? lines.slice(-MOST_ACTED_OUT) : [];
  for (const line of lines) {
    if (line.played || line.reveal || line.kind === "deal") showMove(line, actedOut.includes(line));
  }
  for (const { kind, text, seat, bubble } of actedOut) {
    if (bubble) speak(seat, bubble, kind, readingMs(bubble));
    if (kind === "report") showReport(text);
  }
  const toRead = actedOut.filter(({ kind }) => kind === "deal" || kind === "other");
  // Later news, or a challenge, may have made the news on show untrue, so either replaces it.
  if (toRead.length || actedOut.some((line) => line.reveal)) fillNewsBox(toRead.map((line) => line.text).join("\n"));
}

function fillNewsBox(text) {
  newsBox.textContent = text;
  clearTimeout(newsTimer);
  if (!text) return;
  newsBox.scrollTop = 0;
  newsTimer = setTimeout(() => fillNewsBox(""), readingMs(text));
}

function showReport(text) {
  const [heading, ...rows] = text.split("\n");
  byId("answer-text").replaceChildren(element("h2", {}, heading), ...rows.map((row) => element("p", {}, row)));
  byId("answer").showModal();
}

newsBox.onclick = () => fillNewsBox("");
