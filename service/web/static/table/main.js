// The table page. It draws the view that the service gives it, and sends each tap as a text.

import { callForAttention, restTitle } from "./attention.js";
import { buttonsThat, closeDialogs, drawBackButtons } from "./buttons.js";
import { Connection } from "./connection.js";
import { drawCountdown } from "./countdown.js";
import { byId, redraw, setText, words } from "./dom.js";
import { addLines, scrollToEnd, unseen } from "./history.js";
import "./keyboard.js";
import { drawLobby } from "./lobby.js";
import { afterVerdict, drawMiddle, stopUnfolding } from "./middle.js";
import { Moves } from "./moves.js";
import { showNews } from "./news.js";
import { drawSeats } from "./seats.js";
import { keepAwake } from "./wake_lock.js";

// A player gets no texts while the page is open, so an unattended page must close itself.
const IDLE_AFTER_MS = 10 * 60 * 1000;
const REFUSAL_MS = 5000;
const { classList, dataset } = document.body;
let idleTimer = 0;
let refusedAt = 0;

const button = buttonsThat(send);
const moves = new Moves(send);
const connection = new Connection(location.hash.slice(1), {
  view: draw,
  change: drawConnectionState,
  closed: clearTable,
  refused() {
    refusedAt = Date.now();
    setTimeout(drawConnectionState, REFUSAL_MS + 100);
  },
});

function draw(view) {
  if (dataset.screen === "closed") return; // an answer that was already on its way
  if (view.language !== document.documentElement.lang) return reloadIn(view.language);
  const isFirst = dataset.screen === "opening";
  if (isFirst) showScreen("table");
  classList.toggle("awaited", view.is_awaited);
  for (const part of ["title", "plays", "rules", "status"]) setText(byId(part), view[part]);
  redraw(byId("buttons"), view.buttons, (buttons) => buttons.map(button));
  redraw(byId("menu-buttons"), view.menu, (buttons) => buttons.map(button));
  drawBackButtons(view);
  moves.show(view);
  drawCountdown(view);
  const lines = unseen(view.lines);
  showNews(lines, !isFirst);
  drawMiddle(view);
  afterVerdict(() => drawRoom(view, lines));
  callForAttention(view);
  restartIdleTimer();
}

function drawRoom(view, lines) {
  if (view.is_playing !== classList.contains("playing")) byId("room").scrollTop = 0;
  classList.toggle("playing", view.is_playing);
  drawSeats(view, button);
  drawLobby(view, button);
  addLines(lines);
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
  if (dataset.screen !== "closed") moves.isBusy = taps.some((tap) => tap.play);
}

// Ignore a double tap: the same command again before the first is answered.
function send({ command, play }) {
  if (!connection.taps.some((tap) => tap.text === command)) connection.tap(command, play);
  scrollToEnd();
}

// Whoever holds a revoked link may not be its player, so the cards are removed and not just hidden.
function clearTable() {
  showScreen("closed");
  stopUnfolding();
  byId("table")?.remove();
}

function showScreen(screen) {
  dataset.screen = screen;
  closeDialogs();
  document.querySelector(`[data-for=${screen}] h1[tabindex="-1"]`)?.focus();
  openOrCloseConnection();
}

// The page is open only while somebody can be looking at the table.
function openOrCloseConnection() {
  const isOpen = !document.hidden && ["opening", "table"].includes(dataset.screen);
  keepAwake(isOpen);
  if (isOpen) {
    connection.open();
    restartIdleTimer();
  } else {
    connection.close();
    restTitle();
  }
}

function restartIdleTimer() {
  clearTimeout(idleTimer);
  const showIdle = () => !document.hidden && dataset.screen === "table" && showScreen("idle");
  idleTimer = setTimeout(showIdle, IDLE_AFTER_MS);
}

byId("wake").onclick = () => showScreen("table");
addEventListener("hashchange", () => location.reload()); // a new link, opened in the same tab
document.addEventListener("visibilitychange", openOrCloseConnection);
openOrCloseConnection();
