// The middle of the table: the pile, the play on top of it, and a challenge.

import { backs, faceDown, faceUp, spread } from "./cards.js";
import { byId, element, redraw, setText, words } from "./dom.js";
import { fly, prefersStillness } from "./flight.js";
import { seatElement } from "./seats.js";

const MOST_IN_THE_HEAP = 14;
// A bot waits 3 s after a challenge, so all of this is over before its play.
const TURNING_MS = 1500;
const VERDICT_MS = 800;
const TAKING_MS = 600;

let view = null;
let challenge = null; // the latest challenge, which shows until the next move
let unfolding = null; // a challenge whose cards are still being turned over and taken
let timers = [];
let heldBack = null; // the drawing that waits for that challenge's verdict

export function showMove(line, isLive) {
  challenge = line.reveal;
  if (!isLive) return;
  release();
  if (line.played) fly(line.played, seatElement(line.seat), byId("pile"));
  if (line.reveal) unfold(line.reveal);
}

export function drawMiddle(latest = view) {
  view = latest;
  const shown = view.is_playing || view.ending ? (unfolding ?? challenge) : null;
  const onTop = shown ? 0 : (view.open_play?.count ?? 0);
  const inHeap = unfolding ? unfolding.taken - unfolding.cards.length : view.pile - onTop;
  redraw(byId("heap"), Math.min(inHeap, MOST_IN_THE_HEAP), (count) => [spread("heap", backs(count))]);
  redraw(byId("top"), shown ?? view.open_play, () => (shown ? turnedOver(shown) : [spread("row", backs(onTop))]));
  byId("pile").hidden = !(view.is_playing || shown);
  byId("pile").classList.toggle("covered", Boolean(shown || onTop));
  byId("pile").classList.toggle("challenged", Boolean(shown));
  setText(byId("pile-size").lastChild, view.pile);
  setText(byId("outcome"), shown?.caption ?? "");
  // An open play is always named, even under an unfolding challenge, since its clock is running.
  setText(byId("caption"), view.open_play?.text ?? (shown ? "" : view.last_play));
  document.body.classList.toggle("open-play", view.open_play !== null);
  setText(byId("due").lastChild, view.due);
  byId("due").hidden = !view.due;
  byId("room").classList.toggle("unfolding", unfolding !== null);
}

// Puts off drawing that would give a challenge's verdict away. Nothing needed for a move may wait here.
export function afterVerdict(draw) {
  if (heldBack) heldBack.push(draw);
  else draw();
}

function release() {
  const draws = heldBack ?? [];
  heldBack = null;
  draws.forEach((draw) => draw());
}

function unfold(reveal) {
  stopUnfolding();
  [unfolding, heldBack] = [reveal, prefersStillness.matches ? null : []];
  byId("room").style.setProperty("--turning", `${TURNING_MS}ms`);
  const take = () => fly(reveal.taken, byId("pile"), seatElement(reveal.taker));
  const finish = () => {
    release();
    unfolding = null;
    drawMiddle();
  };
  timers = [setTimeout(take, TURNING_MS + VERDICT_MS), setTimeout(finish, TURNING_MS + VERDICT_MS + TAKING_MS)];
}

export function stopUnfolding() {
  timers.forEach(clearTimeout);
}

function turnedOver({ cards, false_cards: falseCards }) {
  const bothSides = (face) => element("span", { className: falseCards.includes(face) ? "sides false" : "sides" }, faceDown(), faceUp(face));
  const isLie = falseCards.length > 0;
  const stamp = element("p", { className: isLie ? "stamp lie" : "stamp" }, isLie ? words.lie : words.true);
  return [spread("row turned", cards.map(bothSides)), stamp];
}
