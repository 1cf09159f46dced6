// The time that is left, as a ring on the table and a bar above the hand.

import { byId, setText, words } from "./dom.js";

const HURRY_MS = 4000;
const [ring, bar] = [byId("countdown"), byId("time-bar")];
let countdown = null;
let clockAhead = 0; // how far the service's clock is ahead of this phone's, in ms

export function drawCountdown(view) {
  [countdown, clockAhead] = [view.countdown, view.now - Date.now()];
  ring.hidden = !countdown;
  if (!countdown) bar.style.removeProperty("--left");
  tick();
}

function tick() {
  if (!countdown) return;
  const { length, ends_at: endsAt } = countdown;
  const left = endsAt === null ? length : Math.min(length, Math.max(0, endsAt - clockAhead - Date.now()));
  setText(ring, formatSeconds(Math.ceil(left / 1000)));
  ring.classList.toggle("hurry", left < HURRY_MS);
  for (const gauge of [ring, bar]) gauge.style.setProperty("--left", (left / length).toFixed(2));
}

function formatSeconds(seconds) {
  if (seconds < 60) return seconds + words.seconds;
  if (seconds >= 3600) return Math.floor(seconds / 3600) + words.hours;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

setInterval(tick, 200);
