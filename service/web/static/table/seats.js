// The players round the table, those beside it, and what each has just said.

import { backs, spread } from "./cards.js";
import { byId, element, forScreenReaders, redraw, words } from "./dom.js";

const MOST_BACKS = 18;
const bubbles = new Map(); // by seat id
let frontLayer = 2; // so that the newest bubble covers any other

export const seatElement = (id) => byId(`seat-${id}`);

export function drawSeats(view, button) {
  const seated = view.seats.filter((seat) => seat.is_seated);
  const mine = Math.max(0, seated.findIndex((seat) => seat.is_you));
  const clockwise = [...seated.slice(mine), ...seated.slice(0, mine)];
  redraw(byId("seats"), clockwise, (seats) => seats.map((seat, place) => sit(drawSeat(seat, button), place, seats.length)));
  const others = view.seats.filter((seat) => !seat.is_seated);
  redraw(byId("onlookers"), others, (seats) => seats.map((seat) => drawSeat(seat, button)));
}

export function speak(seatId, said, kind, forMs) {
  const bubble = element("span", { className: `bubble ${kind}`, ariaHidden: "true" }, element("span", { dir: "auto" }, said));
  bubble.style.zIndex = ++frontLayer;
  bubbles.get(seatId)?.remove();
  bubbles.set(seatId, bubble);
  seatElement(seatId)?.append(bubble);
  setTimeout(() => {
    bubble.remove();
    if (bubbles.get(seatId) === bubble) bubbles.delete(seatId);
  }, forMs);
}

// The reader sits at the near edge. With three others or more, one sits at each end.
function sit(seat, place, count) {
  const ends = count > 3 ? { 1: "left", [count - 1]: "right" } : {};
  seat.classList.add(place === 0 ? "near" : (ends[place] ?? "far"));
  return seat;
}

function drawSeat(seat, button) {
  const saysYou = seat.name.toLowerCase() === words.you.toLowerCase(); // for a player with no name
  const role = [seat.is_you && !saysYou && words.you, seat.role].filter(Boolean).join(", ");
  const plate = element("span", { className: "plate" }, element("bdi", {}, seat.name), role && element("small", {}, ` ${role}`));
  const item = element(
    "li",
    { id: `seat-${seat.id}`, title: seat.name },
    plate,
    seat.cards === null ? emblem(seat) : fan(seat.cards),
    seat.plays_next && forScreenReaders(`, ${words.plays_next}`),
    seat.is_awaited && forScreenReaders(`, ${words.is_awaited}`),
    seat.remove && Object.assign(button(seat.remove), { ariaLabel: seat.remove.label, textContent: "×" }),
    bubbles.get(seat.id),
  );
  item.classList.toggle("turn", seat.has_turn);
  item.classList.toggle("next", seat.plays_next);
  item.classList.toggle("awaited", seat.is_awaited);
  return item;
}

function fan(count) {
  const figure = element("b", { className: "count" }, forScreenReaders(words.cards), `${count}`);
  return element("span", { className: "holding" }, spread("fan", backs(Math.min(count, MOST_BACKS))), figure);
}

// In place of cards, a seat shows its initial and its wins.
function emblem({ name, wins }) {
  const initial = element("span", { className: "initial", ariaHidden: "true" }, [...name][0]);
  const figure = wins > 0 && element("b", { className: "count wins" }, forScreenReaders(words.wins), `${wins}`);
  return element("span", { className: "holding" }, initial, figure);
}
