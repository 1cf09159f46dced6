// The seats, and the middle of the table with its countdown.

import { faceDown, faceUp, row } from "./cards.js";
import { byId, element, forScreenReaders, redraw, setText, words } from "./dom.js";

const HURRY_MS = 4000;
let countdown = null;
let clockAhead = 0; // how far the service's clock is ahead of this phone's, in ms

export function drawSeats(view, button) {
  redraw(byId("seats"), view.seats, (seats) => seats.map((seat) => drawSeat(seat, button)));
}

export function drawGame(view) {
  setText(byId("pile"), view.pile);
  setText(byId("due"), view.due);
  byId("due").parentElement.hidden = !view.due;
  redraw(byId("middle"), [view.open_play, view.challenge, view.last_play, view.pile], drawMiddle);
  [countdown, clockAhead] = [view.countdown, view.now - Date.now()];
  drawCountdown();
}

function drawSeat(seat, button) {
  const saysYou = seat.name.toLowerCase() === words.you.toLowerCase(); // for a player with no name
  const role = [seat.is_you && !saysYou && words.you, seat.role].filter(Boolean).join(", ");
  const isCounted = seat.cards !== null;
  const item = element(
    "li",
    { title: seat.is_awaited ? `${seat.name} ${words.is_awaited}` : seat.name },
    element("bdi", {}, seat.name),
    isCounted && element("b", { className: "count" }, forScreenReaders(words.cards), `${seat.cards}`, role && forScreenReaders(",")),
    !isCounted && seat.wins && element("b", { className: "wins" }, forScreenReaders(words.wins), `${seat.wins}`),
    role && element("small", {}, ` ${role}`),
    seat.has_turn && forScreenReaders(`, ${words.has_turn}`),
    seat.is_awaited && forScreenReaders(`, ${words.is_awaited}`),
    seat.remove && Object.assign(button(seat.remove), { ariaLabel: seat.remove.label, textContent: "×" }),
  );
  item.classList.toggle("turn", seat.has_turn);
  item.classList.toggle("awaited", seat.is_awaited);
  return item;
}

function drawMiddle([play, challenge, lastPlay, pile]) {
  if (play) return [row(Array.from({ length: play.count }, faceDown)), element("p", {}, play.text)];
  if (!challenge) {
    const stack = row(Array.from({ length: Math.min(pile, 4) }, faceDown));
    stack.classList.add("stack");
    return [stack, lastPlay && element("small", {}, lastPlay)];
  }
  const { cards, is_lie: isLie } = challenge.reveal;
  const turned = row(cards.map((card) => faceUp(card)));
  turned.classList.add("turned");
  return [turned, element("p", { className: isLie ? "verdict lie" : "verdict" }, isLie ? words.lie : words.true)];
}

function drawCountdown() {
  const [figure, bar] = byId("countdown").children;
  byId("countdown").classList.toggle("stopped", !countdown);
  if (!countdown) return;
  const { length, ends_at: endsAt } = countdown;
  const left = endsAt === null ? length : Math.min(length, Math.max(0, endsAt - clockAhead - Date.now()));
  setText(figure, formatSeconds(Math.ceil(left / 1000)));
  bar.style.setProperty("--left", left / length);
  byId("countdown").classList.toggle("hurry", left < HURRY_MS);
}

function formatSeconds(seconds) {
  if (seconds < 60) return seconds + words.seconds;
  if (seconds >= 3600) return Math.floor(seconds / 3600) + words.hours;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

setInterval(drawCountdown, 200);
