// Cards, which come spelt as in texts: "K", or "10H" where suits matter.

import { element, words } from "./dom.js";

const SIGNS = { S: "♠", H: "♥", D: "♦", C: "♣" };
export const JOKER = "Joker";

export function rankAndSuit(card) {
  return card.at(-1) in SIGNS ? [card.slice(0, -1), card.at(-1)] : [card];
}

export function faceUp(card, tag = "span") {
  const [rank, suit] = rankAndSuit(card);
  const face = element(tag, { className: "card" }, element("b", {}, rank === JOKER ? "★" : rank), SIGNS[suit]);
  face.classList.toggle("red", suit === "H" || suit === "D");
  face.ariaLabel = rankAndSuit(card).map((part) => words.card_names[part] ?? part).join(" ");
  return face;
}

export const faceDown = () => element("span", { className: "card back" });

// Hidden from screen readers, since the sentence beside a row says what is in it.
export const row = (cards) => element("span", { className: "row", ariaHidden: "true" }, ...cards);
