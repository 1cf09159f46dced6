// The player's hand, and the three buttons under it.

import { faceUp, JOKER, rankAndSuit } from "./cards.js";
import { byId, element, enable, onTap, redraw, setText, words } from "./dom.js";
import { guard } from "./guard.js";

export class Moves {
  #view = null;
  #picked = [];
  #claim = null;
  #isBusy = false;

  constructor(send) {
    onTap(byId("call"), () => send(this.#view.call));
    onTap(byId("let-go"), () => send(this.#view.let_go));
    onTap(byId("play"), () => {
      const { command, play } = this.#view.picking;
      const cards = this.#picked.map((place) => this.#view.hand[place]);
      send({ command: [command, ...cards, this.#claim?.words ?? ""].join(" ").trim(), play });
    });
    [byId("hand"), byId("claims")].forEach(moveByArrowKeys);
  }

  show(view) {
    guard(byId("call"), view.call);
    guard(byId("let-go"), view.let_go);
    guard(byId("play"), view.picking);
    const isAnotherPlay = view.picking?.play !== this.#view?.picking?.play;
    this.#view = view;
    const isNewHand = redraw(byId("hand"), [view.hand, view.held], ([hand, held]) => {
      const unmarked = [...held]; // a hand can have more of a card than the held play has
      return hand.map((card, place) => {
        const button = onTap(faceUp(card, "button"), () => this.#pick(place));
        if (unmarked.includes(card)) {
          unmarked.splice(unmarked.indexOf(card), 1);
          button.classList.add("held");
        }
        return button;
      });
    });
    // Picks belong to one play, from one hand.
    if (isAnotherPlay || isNewHand) [this.#picked, this.#claim] = [[], null];
    redraw(byId("claims"), view.picking?.claims ?? [], (claims) =>
      claims.map((claim) =>
        onTap(element("button", { ariaLabel: claim.caption, className: /[HD]/.test(claim.symbol) ? "red" : "" }, claim.label), () => {
          this.#claim = claim;
          this.#update();
        }),
      ),
    );
    [byId("hand"), byId("claims")].forEach(keepOneTabStop);
    byId("moves").hidden = !view.seats.some((seat) => seat.is_you && seat.cards !== null);
    this.#update();
    // A big hand scrolls, so bring up the cards that are due.
    if (isAnotherPlay && view.picking) byId("hand").children[view.hand.lastIndexOf(view.picking.card_due)]?.scrollIntoView({ block: "nearest" });
  }

  set isBusy(isBusy) {
    this.#isBusy = isBusy;
    if (this.#view) this.#update();
  }

  #pick(place) {
    const most = Math.max(...Object.keys(this.#view.picking.labels));
    const others = this.#picked.filter((each) => each !== place);
    this.#picked = others.length < this.#picked.length ? others : [...others, place].slice(-most);
    // A true claim is chosen for them, if there is one.
    const parts = this.#picked.map((each) => rankAndSuit(this.#view.hand[each]));
    const isTrue = (claim) => parts.length > 0 && parts.every((part) => part.includes(claim.symbol) || part[0] === JOKER);
    this.#claim = this.#view.picking.claims.find(isTrue) ?? null;
    this.#update();
  }

  #update() {
    const { call, let_go: letGo, picking } = this.#view;
    enable(byId("call"), call && !this.#isBusy);
    enable(byId("let-go"), letGo && !this.#isBusy);
    [...byId("hand").children].forEach((card, place) => {
      card.ariaPressed = String(this.#picked.includes(place));
      enable(card, picking);
    });
    const label = picking?.labels[this.#picked.length];
    const needsClaim = picking?.claims.length > 0;
    [...byId("claims").children].forEach((button, place) => {
      button.ariaPressed = String(picking.claims[place].symbol === this.#claim?.symbol);
    });
    byId("claims").hidden = !(label && needsClaim);
    const isReady = label && (!needsClaim || this.#claim);
    const missing = label ? words.pick_a_claim : picking ? words.pick : words.play;
    setText(byId("play"), isReady ? `${label} ${this.#claim?.caption ?? ""}`.trim() : missing);
    enable(byId("play"), isReady && !this.#isBusy);
    setText(byId("hint"), label && needsClaim ? words.claim_hint : (picking?.hint ?? ""));
    for (const button of byId("moves").children) button.tabIndex = button.ariaDisabled === "true" ? -1 : 0;
  }
}

// A big hand is one stop for the Tab key, and not forty.
function keepOneTabStop(toolbar) {
  const buttons = [...toolbar.children];
  const stop = buttons.find((button) => button === document.activeElement) ?? buttons[0];
  for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
}

function moveByArrowKeys(toolbar) {
  toolbar.onkeydown = (event) => {
    const { previousElementSibling: before, nextElementSibling: after } = event.target;
    const { firstElementChild: Home, lastElementChild: End } = toolbar;
    const next = { ArrowLeft: before, ArrowUp: before, ArrowRight: after, ArrowDown: after, Home, End }[event.key];
    if (!next) return;
    event.preventDefault();
    next.focus();
    keepOneTabStop(toolbar);
  };
}
