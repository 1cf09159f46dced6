// Telling a player who has looked away that the game wants them: the tab's title, a chime, a buzz.

import { byId } from "./dom.js";

const RESTING_TITLE = document.title;
const CHIME_HZ = [660, 880];
const soundButton = byId("sound");
let audio = null;
let before = {};

export function callForAttention(view) {
  document.title = view.is_awaited ? `● ${view.status}` : RESTING_TITLE;
  // Chime only for the player's turn. A chime for each play that can be called would hardly stop.
  if (view.can_play && !before.can_play) chime();
  if (view.is_awaited && !before.is_awaited && audio) navigator.vibrate?.(30);
  before = view;
}

export function restTitle() {
  document.title = RESTING_TITLE;
}

function chime() {
  if (audio?.state !== "running" || soundButton.ariaPressed === "false") return;
  CHIME_HZ.forEach((frequency, place) => {
    const start = audio.currentTime + place * 0.11;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 0.3);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.3);
  });
}

// A browser that blocks cookies also refuses storage. Then the choice lasts only for this visit.
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

soundButton.ariaPressed = withStorage((storage) => storage.getItem("sound")) ?? "true";
soundButton.onclick = () => {
  soundButton.ariaPressed = String(soundButton.ariaPressed === "false");
  withStorage((storage) => storage.setItem("sound", soundButton.ariaPressed));
  chime();
};
// Browsers allow sound only after a tap, and an iPhone suspends it again when it sleeps.
addEventListener("click", () => (audio ??= new AudioContext()).resume(), { capture: true });
