// The players round the table, those beside it, and what each has just said.

import { backs, spread } from "./cards.js";
import { byId, element, forScreenReaders, redraw, setText, words } from "./dom.js";

const FEW_SEATS = 3;
const MOST_BACKS = 14;
const bubbles = new Map(); // by seat id
let frontLayer = 2; // so that the newest bubble covers any other

export const seatElement = (id) => byId(`seat-${id}`);

export function drawSeats(view, button) {
  const seated = view.seats.filter((seat) => seat.is_seated);
  const mine = Math.max(0, seated.findIndex((seat) => seat.is_you));
  const clockwise = [...seated.slice(mine), ...seated.slice(0, mine)];
  const others = view.seats.filter((seat) => !seat.is_seated);
  const ids = (seats) => seats.map((seat) => seat.id);
  redraw(byId("seats"), ids(clockwise), (all) => all.map((id, place) => chair(id, sideFor(place, all.length))));
  redraw(byId("onlookers"), ids(others), (all) => all.map((id) => chair(id, "beside")));
  byId("seats").classList.toggle("few", seated.length <= FEW_SEATS);
  for (const seat of view.seats) drawSeat(seat, button);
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

// The reader sits at the near edge and the rest at the far one. A fuller table also seats one at each end.
function sideFor(place, count) {
  const ends = count > FEW_SEATS ? { 1: "left", [count - 1]: "right" } : {};
  return place === 0 ? "near" : (ends[place] ?? "far");
}

function chair(id, side) {
  const parts = [element("span", { className: "plate" }), element("span", { className: "holding" }), forScreenReaders(""), element("span")];
  return element("li", { id: `seat-${id}`, className: side }, ...parts, bubbles.get(id));
}

// Redraws each part separately, since most moves leave most of a seat as it was, and a fan is slow to draw.
function drawSeat(seat, button) {
  const item = seatElement(seat.id);
  const [plate, holding, state, controls] = item.children;
  const saysYou = seat.name.toLowerCase() === words.you.toLowerCase(); // for a player with no name
  const role = [seat.is_you && !saysYou && words.you, seat.role].filter(Boolean).join(", ");
  redraw(plate, [seat.name, role], () => [element("bdi", { title: seat.name }, seat.name), role && element("small", {}, ` ${role}`)]);
  redraw(holding, seat.cards ?? [seat.name, seat.wins], () => (seat.cards === null ? emblem(seat) : fan(seat.cards)));
  setText(state, [seat.plays_next && `, ${words.plays_next}`, seat.is_awaited && `, ${words.is_awaited}`].filter(Boolean).join(""));
  redraw(controls, seat.remove, (remove) => [remove && Object.assign(button(remove), { ariaLabel: remove.label, textContent: "×" })]);
  item.classList.toggle("turn", seat.has_turn);
  item.classList.toggle("next", seat.plays_next);
  item.classList.toggle("awaited", seat.is_awaited);
}

function fan(count) {
  const figure = element("b", { className: "count" }, forScreenReaders(words.cards), `${count}`);
  return [spread("fan", backs(Math.min(count, MOST_BACKS))), figure];
}

// In place of cards, a seat shows its initial and its wins.
function emblem({ name, wins }) {
  const initial = element("span", { className: "initial", ariaHidden: "true" }, [...name][0]);
  const figure = wins > 0 && element("b", { className: "count wins" }, forScreenReaders(words.wins), `${wins}`);
  return [initial, figure];
}
