// Keeps the page in step with the demo, by long polling.

import { Phone, element } from "./phone.js";

const GONE = "The demo is not answering. Start it again with: bluffline demo";
const BANNER_MS = 5000;
// A browser makes six requests to one address at once, and each open table holds one for its long poll.
const MOST_TABLES = 4;
const byId = (id) => document.getElementById(id);
const narrow = matchMedia("(max-width: 720px), (max-height: 500px)");
const phones = new Map();
let withTables = [];
let current = 0;
let bannerTimer = 0;

function showBanner(text) {
  byId("banner").textContent = text;
  clearTimeout(bannerTimer);
  bannerTimer = setTimeout(() => (byId("banner").textContent = ""), BANNER_MS);
}

async function callDemo(method, path, body) {
  try {
    const response = await fetch(`/demo/${path}`, {
      method,
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    const answer = await response.json();
    showBanner(answer.error ?? "");
    return response.ok ? answer : null;
  } catch {
    showBanner(GONE);
    return null;
  }
}

function addPhone(screen) {
  const path = `phones/${screen.id}`;
  const phone = new Phone(screen, {
    post: (what, body) => callDemo("POST", `${path}/${what}`, body),
    remove: () => callDemo("DELETE", path),
    async switchTo(channel) {
      const replacement = await callDemo("PUT", path, { channel });
      if (!replacement) return;
      choose(replacement.phone);
      showBanner(`${screen.name} has a new phone, which is in no group yet.`);
    },
    openedTable() {
      withTables = [...withTables.filter((other) => other !== phone && other.hasTable), phone];
      if (withTables.length <= MOST_TABLES) return;
      withTables.shift().closeTable();
      showBanner(`The demo shows ${MOST_TABLES} tables at once, so the oldest has been put down.`);
    },
  });
  phone.tab = element("button", { onclick: () => choose(screen.id) }, screen.name, element("b"));
  phone.tab.dataset.channel = screen.channel;
  phones.set(screen.id, phone);
}

// Adds and removes phones to match `screens`. The rest are not moved, which would reload their tables.
function arrange(screens) {
  const wasCurrentHere = phones.has(current);
  for (const [id, phone] of phones) {
    if (screens.some((screen) => screen.id === id)) continue;
    phone.closeTable();
    phone.root.remove();
    phone.tab.remove();
    phones.delete(id);
  }
  const added = screens.filter((screen) => !phones.has(screen.id));
  for (const screen of added) {
    addPhone(screen);
    const { root, tab } = phones.get(screen.id);
    const place = screens.indexOf(screen);
    byId("phones").insertBefore(root, byId("phones").querySelectorAll(".phone")[place] ?? null);
    byId("tabs").insertBefore(tab, byId("tabs").children[place] ?? null);
  }
  if (phones.has(current) && !added.length) return;
  const isStillToArrive = !wasCurrentHere && current > Math.max(...phones.keys());
  choose(phones.has(current) || isStillToArrive ? current : screens[0]?.id);
}

// Sets which phone a narrow screen shows. A phone that was just added may not be on the page yet.
function choose(chosen) {
  current = chosen;
  for (const [id, phone] of phones) {
    phone.root.classList.toggle("current", id === chosen);
    phone.tab.ariaCurrent = String(id === chosen);
  }
  const phone = phones.get(chosen);
  if (!phone) return;
  phone.tab.lastChild.textContent = "";
  (narrow.matches ? phone.tab : phone.root).scrollIntoView({ block: "nearest" });
}

function draw(state, isFirst) {
  arrange(state.phones);
  for (const bubble of state.bubbles) {
    const phone = phones.get(bubble.phone);
    phone?.addBubble(bubble);
    if (phone && !isFirst && narrow.matches && bubble.is_text && !bubble.mine && bubble.phone !== current) {
      const unread = phone.tab.lastChild;
      unread.textContent = Number(unread.textContent) + 1;
    }
  }
  for (const screen of state.phones) phones.get(screen.id).showChoices(screen);
  byId("texts").textContent = state.texts;
  byId("segments").textContent = state.segments;
  byId("dollars").textContent = `$${state.dollars.toFixed(2)}`;
}

// Resolves to null once the demo is back after a gap, since news may have been missed.
async function nextState(seen) {
  for (let hasFailed = false; ; hasFailed = true) {
    try {
      const response = await fetch(`/demo/state?seen=${hasFailed ? 0 : seen}`);
      if (response.ok) return hasFailed && seen ? null : await response.json();
    } catch {
      // The banner below reports the failure.
    }
    showBanner(GONE);
    await new Promise((resume) => setTimeout(resume, 1000));
  }
}

for (const button of document.querySelectorAll("#add [data-channel]")) {
  button.onclick = async () => {
    byId("add").hidePopover();
    const added = await callDemo("POST", button.value || "phones", { channel: button.dataset.channel });
    if (added) choose(added.phone);
  };
}

let state = await nextState(0);
draw(state, true);
for (;;) {
  const next = await nextState(state.seen);
  if (next?.run !== state.run) break;
  draw((state = next), false);
}
location.reload();
