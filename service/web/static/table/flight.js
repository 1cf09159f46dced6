// Cards that cross the table. They are only for show: the page has already drawn where they land.

import { backs } from "./cards.js";
import { byId } from "./dom.js";

const FLIGHT_MS = 420;
const BETWEEN_CARDS_MS = 45;
const MOST_IN_THE_AIR = 10;
export const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

export function fly(count, from, to) {
  if (prefersStillness.matches || !from || !to) return;
  const path = [
    { translate: centreOf(from), rotate: "-25deg", opacity: 1 },
    { opacity: 1, offset: 0.9 },
    { translate: centreOf(to), rotate: "0deg", opacity: 0 },
  ];
  backs(Math.min(count, MOST_IN_THE_AIR)).forEach((card, place) => {
    card.classList.add("flying");
    byId("table").append(card);
    const timing = { duration: FLIGHT_MS, delay: place * BETWEEN_CARDS_MS, easing: "ease-out" };
    card.animate(path, timing).onfinish = () => card.remove();
  });
}

function centreOf(target) {
  const { left, top, width, height } = target.getBoundingClientRect();
  return `${left + width / 2}px ${top + height / 2}px`;
}
