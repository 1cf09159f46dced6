// Cards. A face is a rank and a suit, like "10H". One from a second deck ends in a 2.

import { element, picture, words } from "./dom.js";

const JOKER = "Joker";
const COURT = ["J", "Q", "K", JOKER];
const RED = ["H", "D"];

const rankAndSuit = (face) => face.match(/^(.+)([SHDC])2?$/).slice(1);

export function faceUp(face) {
  const [rank, suit] = rankAndSuit(face);
  const colour = rank === JOKER ? "joker" : RED.includes(suit) ? "red" : "black";
  const corner = () => element("b", {}, rank, rank !== JOKER && picture(`suit-${suit}`));
  const [kind, middle] = COURT.includes(rank) ? ["court", `court-${rank}`] : ["plain", `suit-${suit}`];
  return element("span", { className: `card ${colour} ${kind}`, ariaHidden: "true" }, corner(), picture(middle), corner());
}

export const faceDown = () => element("span", { className: "card back" });

export const backs = (count) => Array.from({ length: count }, faceDown);

// Tells the style sheets each card's place, so that they can fan the cards out.
export function spread(className, cards) {
  const made = element("span", { className }, ...cards);
  made.style.setProperty("--count", cards.length);
  cards.forEach((card, place) => card.style.setProperty("--place", place));
  return made;
}

// A card's name for a screen reader. `name` is spelt as in a text, with a suit only where suits matter.
export function spokenName(name) {
  const parts = name.match(/^(.+?)([SHDC]?)$/).slice(1).filter(Boolean);
  return parts.map((part) => words.card_names[part] ?? part).join(" ");
}

export function claimSign({ symbol, label }) {
  if (!"SHDC".includes(symbol)) return label;
  return element("span", { className: RED.includes(symbol) ? "red" : "" }, picture(`suit-${symbol}`));
}
