// One phone on the page, or the group chat. Texts reach the document only as textContent.

// Only the demo's own addresses become links.
const LINK = new RegExp(`(http://127\\.0\\.0\\.1:${location.port}/\\S*\\w)`);
// A phone that has opened its table gets no texts, so its choices go stale and only STATUS is suggested.
const statusOnly = (text) => ({ suggestions: [{ text, hint: "" }], hand: [], waiting: true });

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export class Phone {
  #drawn = {};
  #screen;
  #playCommand = "";
  #member = ""; // whose phone the group chat is seen on
  #bubbles = new Map(); // those that may be edited
  #isAtEnd = true;
  #hasOldChoices = false; // whether it has opened its table since its last text

  // `post(what, body)` resolves to whether the game took it.
  constructor({ name, channel, members }, { post, remove, switchTo, openedTable }) {
    this.name = name;
    this.openedTable = openedTable;
    this.post = async (what, body) => {
      this.#isAtEnd = true;
      this.root.classList.add("sending");
      const taken = await post(what, { ...body, member: this.#member });
      this.root.classList.remove("sending");
      return taken;
    };
    this.root = document.querySelector("#phone").content.firstElementChild.cloneNode(true);
    const part = (selector) => this.root.querySelector(selector);
    this.thread = part(".thread");
    this.hand = part(".hand");
    this.suggestions = part(".suggestions");
    this.input = part("form input");

    this.root.dataset.channel = channel;
    this.root.ariaLabel = part("h2").textContent = members.length ? name : `${name}'s phone`;
    part(".members").append(...members.map((member) => this.#memberChoice(member)));
    if (members.length) {
      this.root.classList.add("chat");
      part(".members input").checked = true;
      this.#member = members[0];
    }
    this.thread.replaceChildren(part(`.empty[data-for=${channel}]`));
    part(".avatar").textContent = name[0];
    Object.assign(part(".channel"), {
      value: channel,
      ariaLabel: `${name}'s channel`,
      onchange: (event) => switchTo(event.target.value),
    });
    Object.assign(part(".remove"), { ariaLabel: `Remove ${this.root.ariaLabel}`, onclick: remove });
    part(".back").onclick = () => this.closeTable();
    this.thread.ariaLabel = `${name}'s texts with Bluffline`;
    this.input.ariaLabel = `Text from ${name}`;
    part("form").onsubmit = (event) => {
      event.preventDefault();
      this.#submit();
    };

    // Somebody who has scrolled back to read is left where they are.
    let lastTop = 0;
    this.thread.onscroll = () => {
      const { scrollHeight, scrollTop, clientHeight } = this.thread;
      this.#isAtEnd = scrollHeight - scrollTop - clientHeight < 24 || (this.#isAtEnd && scrollTop >= lastTop);
      lastTop = scrollTop;
    };
    // The thread shrinks when the hand appears, and has no size while its tab is hidden.
    new ResizeObserver(() => this.#followEnd()).observe(this.thread);
  }

  get hasTable() {
    return this.root.querySelector("iframe") !== null;
  }

  closeTable() {
    this.root.querySelector("iframe")?.remove();
  }

  addBubble({ id, body, mine, member, is_text, segments, buttons }) {
    const bubble = element("div", { className: mine ? "bubble mine" : "bubble" });
    if (member) bubble.append(element("small", { textContent: mine ? member : `Only ${member} sees this` }));
    if (member && !mine) bubble.dataset.onlyFor = member;
    bubble.hidden = (bubble.dataset.onlyFor ?? this.#member) !== this.#member;
    bubble.append(element("p", {}, ...body.split(LINK).map((part, n) => (n % 2 ? this.#link(part) : part))));
    if (segments > 1) bubble.append(element("small", { textContent: `${segments} segments` }));
    for (const row of Map.groupBy(buttons, (button) => button.row).values()) {
      bubble.append(element("div", { className: "keys" }, ...row.map((button) => this.#key(button))));
    }

    const before = id && this.#bubbles.get(`${id} ${member}`);
    this.#bubbles.set(`${id} ${member}`, bubble);
    if (!body) before?.remove();
    else if (id === "popup") this.#addPopup(bubble, before);
    else if (before) this.#edit(before, bubble);
    else this.thread.append(bubble);
    this.#hasOldChoices &&= mine || !is_text;
    this.#followEnd();
  }

  showChoices(screen) {
    this.#screen = screen;
    const { suggestions, hand, waiting, play_command } = this.#hasOldChoices ? statusOnly(screen.status_command) : screen;
    this.root.classList.toggle("waiting", waiting);
    this.root.classList.toggle("turn", hand.length > 0);
    this.input.placeholder = hand.length ? "Tap cards, or type a play" : this.#member ? "Message the group" : "Text Bluffline";
    if (this.#picked() === this.input.value && this.#drawn.hand !== JSON.stringify(hand)) {
      this.input.value = "";
    }
    this.#playCommand = play_command;
    this.#redraw("hand", hand, (card) => this.#card(card));
    this.#redraw("suggestions", suggestions, (suggestion) => this.#chip(suggestion));
  }

  // Redraws only on a change, so that another phone's news does not disturb a half-made choice.
  #redraw(row, items, draw) {
    const wanted = JSON.stringify(items);
    if (this.#drawn[row] === wanted) return;
    this.#drawn[row] = wanted;
    const hadFocus = this[row].contains(document.activeElement);
    this[row].replaceChildren(...items.map(draw));
    if (hadFocus) (this[row].firstElementChild ?? this.thread).focus({ preventScroll: true });
  }

  // Telegram shows the answer to a press over the chat. Here it stays until the next answer.
  #addPopup(bubble, before) {
    before?.remove();
    bubble.classList.add("popup");
    this.thread.append(bubble);
  }

  #edit(before, bubble) {
    const focused = [...before.querySelectorAll("button")].indexOf(document.activeElement);
    bubble.classList.add("edited");
    before.replaceWith(bubble);
    bubble.querySelectorAll("button")[focused]?.focus({ preventScroll: true });
  }

  #key(button) {
    return element("button", { textContent: button.label, onclick: () => this.post("presses", { button }) });
  }

  #memberChoice(member) {
    const onchange = () => {
      this.#member = member;
      for (const secret of this.thread.querySelectorAll("[data-only-for]")) {
        secret.hidden = secret.dataset.onlyFor !== member;
      }
      this.#followEnd();
    };
    return element("label", {}, element("input", { type: "radio", name: "member", onchange }), member);
  }

  // The table opens inside the phone, and any other page in a tab of its own.
  #link(text) {
    const { pathname, hash } = new URL(text);
    const link = element("a", { href: pathname + hash, target: "_blank" }, text);
    link.onclick = (event) => {
      if (pathname !== "/table" || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.root.append(element("iframe", { src: link.href, title: `${this.name}'s table` }));
      this.root.querySelector(".back").focus();
      this.root.scrollIntoView({ block: "nearest" });
      this.#hasOldChoices = true;
      this.showChoices(this.#screen);
      this.openedTable();
    };
    return link;
  }

  #chip({ text, hint, play }) {
    // The second click of a double click was aimed at whatever was here before.
    const onclick = (event) => event.detail > 1 || this.post("texts", { text, play });
    const chip = element("button", { onclick, value: text });
    chip.append(element("b", { textContent: text }), element("span", { textContent: hint }));
    return chip;
  }

  #card(card) {
    const suit = { S: "♠", H: "♥", D: "♦", C: "♣" }[card.at(-1)];
    const button = element("button", {
      value: card,
      textContent: suit ? card.slice(0, -1) + suit : card,
      className: /[HD]$/.test(card) ? "red" : "",
      ariaPressed: "false",
    });
    button.onclick = () => {
      button.ariaPressed = String(button.ariaPressed !== "true");
      this.input.value = this.#picked();
    };
    return button;
  }

  #picked() {
    const cards = [...this.hand.querySelectorAll("[aria-pressed=true]")];
    return cards.length ? [this.#playCommand, ...cards.map((card) => card.value)].join(" ") : "";
  }

  async #submit() {
    const text = this.input.value;
    this.input.value = "";
    for (const card of this.hand.children) card.ariaPressed = "false";
    if (!(await this.post("texts", { text }))) this.input.value ||= text;
  }

  #followEnd() {
    if (this.#isAtEnd) this.thread.scrollTop = this.thread.scrollHeight;
  }
}
