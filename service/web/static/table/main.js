// The table page. It draws the view that the service gives it, and sends each tap as a text.

import { Connection } from "./connection.js";
import { byId, element, onTap, redraw, setText, words } from "./dom.js";
import { drawGame, drawSeats } from "./game.js";
import { guard } from "./guard.js";
import { addLines, scrollToEnd } from "./lines.js";
import { drawLobby } from "./lobby.js";
import { Moves } from "./moves.js";

// A player gets no texts while the page is open, so an unattended page must close itself.
const IDLE_AFTER_MS = 10 * 60 * 1000;
const REFUSAL_MS = 5000;
let idleTimer = 0;
let refusedAt = 0;
let wasAwaited = false;
let wakeLock = null;

const moves = new Moves(send);
const connection = new Connection(location.hash.slice(1), {
  view: draw,
  change: drawConnectionState,
  closed: () => showScreen("closed"),
  refused() {
    refusedAt = Date.now();
    setTimeout(drawConnectionState, REFUSAL_MS + 100);
  },
});

function draw(view) {
  if (view.language !== document.documentElement.lang) return reloadIn(view.language);
  if (document.body.dataset.screen === "opening") showScreen("table");
  document.body.classList.toggle("playing", view.is_playing);
  document.body.classList.toggle("awaited", view.is_awaited);
  setText(byId("title"), view.title);
  setText(byId("rules"), view.rules);
  setText(byId("plays"), view.plays);
  drawSeats(view, button);
  drawGame(view);
  drawLobby(view, button);
  addLines(view.lines);
  setText(byId("status"), view.status);
  redraw(byId("buttons"), view.buttons, (buttons) => buttons.map(button));
  redraw(byId("menu-buttons"), view.menu, (buttons) => buttons.map(button));
  moves.show(view);
  if (view.is_awaited && !wasAwaited && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(30);
  wasAwaited = view.is_awaited;
  restartIdleTimer();
}

// The fixed labels come in the HTML, which was first served in the browser's language.
function reloadIn(language) {
  history.replaceState(history.state, "", `?lang=${language}${location.hash}`);
  location.reload();
}

function drawConnectionState() {
  const { isOffline, taps } = connection;
  const offline = taps.length ? words.offline_with_tap : words.offline;
  setText(byId("trouble"), isOffline ? offline : Date.now() < refusedAt + REFUSAL_MS ? words.refused : "");
  moves.isBusy = taps.some((tap) => tap.play);
}

function button(choice) {
  const made = element("button", { value: choice.command }, choice.label, choice.note && element("small", {}, ` ${choice.note}`));
  return onTap(guard(made, choice), () => {
    byId("menu").close();
    if (!choice.asks_first) return send(choice);
    setText(byId("question-text"), choice.asks_first);
    setText(byId("yes"), choice.label);
    onTap(guard(byId("yes"), choice), () => {
      byId("question").close();
      send(choice);
    });
    byId("question").showModal();
  });
}

// Ignore a double tap: the same command again before the first is answered.
function send({ command, play }) {
  if (!connection.taps.some((tap) => tap.text === command)) connection.tap(command, play);
  scrollToEnd();
}

function sendWhatIsTyped(form, asCommand) {
  form.onsubmit = (event) => {
    event.preventDefault();
    const typed = form.querySelector("input").value.trim();
    if (typed) send({ command: asCommand(typed) });
    form.reset();
    byId("menu").close();
  };
}

function showScreen(screen) {
  document.body.dataset.screen = screen;
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  document.querySelector(`[data-for=${screen}] h1[tabindex="-1"]`)?.focus();
  openOrCloseConnection();
}

// The page is open only while somebody can be looking at the table.
function openOrCloseConnection() {
  if (document.hidden || ["closed", "idle"].includes(document.body.dataset.screen)) {
    connection.close();
    wakeLock?.then((lock) => lock?.release());
    wakeLock = null;
  } else {
    connection.open();
    // If the screen locked between turns, the page would close and paid texts would start.
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => null);
    restartIdleTimer();
  }
}

function restartIdleTimer() {
  clearTimeout(idleTimer);
  const showIdle = () => !document.hidden && document.body.dataset.screen === "table" && showScreen("idle");
  idleTimer = setTimeout(showIdle, IDLE_AFTER_MS);
}

// Sent with SAY, so that talk like "two kings" is never read as a play.
sendWhatIsTyped(byId("say"), (typed) => (/^\/\w/.test(typed) ? typed : `SAY ${typed}`));
sendWhatIsTyped(byId("rename"), (typed) => `NAME ${typed}`);
byId("open-menu").onclick = () => byId("menu").showModal();
byId("wake").onclick = () => showScreen("table");
for (const closer of document.querySelectorAll("[data-closes]")) {
  closer.onclick = () => closer.closest("dialog").close();
}
addEventListener("hashchange", () => location.reload()); // a new link, opened in the same tab
document.addEventListener("visibilitychange", openOrCloseConnection);
openOrCloseConnection();
