// Between games: the last one's ending, the next one's settings, and the invitation.

import { byId, element, enable, redraw, setText, words } from "./dom.js";

export function drawLobby(view, button) {
  const isNew = redraw(byId("ending"), view.ending, (lines) =>
    lines.map((line, place) => element(place ? "p" : "h2", {}, line)),
  );
  if (isNew) byId("settings").open = view.ending.length === 0;
  redraw(byId("setting-rows"), [view.settings, view.may_set], ([settings, maySet]) =>
    settings.map(({ title, buttons }) => {
      const choices = buttons.map((choice) => {
        const made = Object.assign(button(choice), { ariaPressed: String(choice.is_chosen) });
        enable(made, maySet);
        return made;
      });
      const label = element("span", { ariaHidden: "true" }, title);
      return element("div", { role: "group", ariaLabel: title }, label, ...choices);
    }),
  );
  setText(byId("code"), view.code);
  byId("invite").hidden = !(navigator.share || navigator.clipboard);
  byId("invite").onclick = () => invite(view.invitation).catch(() => {}); // they may cancel it
}

async function invite(url) {
  if (navigator.share) return navigator.share({ url });
  await navigator.clipboard.writeText(url);
  setText(byId("invite"), words.copied);
}
