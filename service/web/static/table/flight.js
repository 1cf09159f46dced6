// Cards that cross the table. They are only for show: the page has already drawn where they land.

import { backs } from "./cards.js";
import { byId } from "./dom.js";

const FLIGHT_MS = 420;
const BETWEEN_CARDS_MS = 45;
const MOST_IN_THE_AIR = 10;
export const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

export function fly(count, from, to) {
  // Measuring has to wait until the rest is drawn, or the page would be laid out twice.
  if (!prefersStillness.matches) requestAnimationFrame(() => from?.isConnected && to?.isConnected && launch(count, from, to));
}

function launch(count, from, to) {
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
