// Between games: the last one's ending, the invitation, and the next one's settings.

import { byId, element, enable, redraw, setText, words } from "./dom.js";

const paragraphs = (lines) => lines.map((line) => element("p", {}, line));

export function drawLobby(view, button) {
  drawEnding(view.ending);
  setText(byId("verdict"), view.is_playing ? "" : (view.ending?.verdict ?? view.title));
  setText(byId("gathering"), view.gathering);
  redraw(byId("setting-rows"), [view.settings, view.may_set], ([settings, maySet]) =>
    settings.map((setting) => drawSetting(setting, maySet, button)),
  );
  redraw(byId("rules-in-force"), view.rules_in_force, paragraphs);
  if (view.invitation) drawInvitation(view);
}

function drawEnding(ending) {
  byId("ending").hidden = !ending;
  redraw(byId("standings"), ending?.standings ?? [], (standings) => standings.map(drawStanding));
  redraw(byId("highlights"), ending?.highlights ?? [], paragraphs);
}

function drawStanding({ name, has_won: hasWon, cards_left: left, lies_got_by: lies, wins }) {
  const figures = [left ?? "–", lies, wins].map((figure) => element("td", {}, `${figure}`));
  return element("tr", { className: hasWon ? "winner" : "" }, element("th", { scope: "row" }, element("bdi", {}, name)), ...figures);
}

function drawSetting({ title, buttons }, maySet, button) {
  const choices = buttons.map((choice) => {
    const made = Object.assign(button(choice), { ariaPressed: String(choice.is_chosen) });
    enable(made, maySet);
    return made;
  });
  return element("div", { role: "group", ariaLabel: title }, element("span", { ariaHidden: "true" }, title), ...choices);
}

function drawInvitation({ code, invitation: url }) {
  if (byId("code").textContent === code) return;
  setText(byId("code"), code);
  byId("qr").src = document.body.dataset.qrUrl.replace("CODE", code);
  byId("share").hidden = !(navigator.share || navigator.clipboard);
  byId("share").onclick = () => share(url).catch(() => {}); // they may cancel it
}

async function share(url) {
  if (navigator.share) return navigator.share({ url });
  await navigator.clipboard.writeText(url);
  setText(byId("share"), words.copied);
}
