// The player's cards, and which of them are picked. All of them always show.

import { faceUp, spokenName } from "./cards.js";
import { byId, element, enable, forScreenReaders, keepOneTabStop, onTap, redraw, setText, words } from "./dom.js";

// In a bigger hand, cards with the same name share a stack, so Cheat needs 14 stacks at most.
const MOST_LOOSE_CARDS = 16;
const THUMB_PX = 38;
const NARROWEST_PX = 29;
const MARGINS_PX = 8;
const MOST_ROOMY_ROWS = 4;

export class Hand {
  picked = []; // faces
  #element = byId("hand");
  #stacks = [];
  #held = [];
  #most = 0;
  #width = innerWidth; // of the dock, once that has been measured
  #refused = null; // the button of the latest tap, if that was refused

  constructor(onTapped) {
    this.onTapped = onTapped;
    new ResizeObserver(([{ borderBoxSize }]) => {
      this.#width = borderBoxSize[0].inlineSize;
      requestAnimationFrame(() => this.#arrange());
    }).observe(this.#element.parentElement);
  }

  // `most` is how many may be picked. Returns whether the cards have changed.
  show({ hand: names, faces, held }, most) {
    const before = this.#stacks.flatMap((stack) => stack.faces);
    [this.#stacks, this.#held, this.#most] = [stacksOf(names, faces), held, most];
    const isNew = redraw(this.#element, [faces, held], () => this.#stacks.map((stack, place) => this.#drawStack(stack, place, before)));
    keepOneTabStop(this.#element);
    if (isNew) this.#arrange();
    return isNew;
  }

  get hasRefused() {
    return this.#refused !== null;
  }

  forgetRefusal() {
    this.#refused = null;
  }

  putBack() {
    [this.picked, this.#refused] = [[], null];
  }

  mark() {
    this.#stacks.forEach(({ name, faces }, place) => {
      const button = this.#element.children[place];
      const raised = faces.filter((face) => this.picked.includes(face) || this.#held.includes(face)).length;
      enable(button, this.#most > 0);
      button.ariaPressed = String(raised > 0);
      if (faces.length === 1) return;
      setText(button.lastChild, raised ? `${raised}/${faces.length}` : `×${faces.length}`);
      setText(button.firstChild, `${spokenName(name)}, ${words.picked.replace("{picked}", raised).replace("{held}", faces.length)}`);
    });
  }

  #drawStack({ name, faces }, place, before) {
    const onTop = faces[place % faces.length]; // or every stack would show the same suit
    const size = faces.length > 1 && element("i", { ariaHidden: "true" });
    const button = element("button", {}, forScreenReaders(spokenName(name)), faceUp(onTop), size);
    button.classList.toggle("stack", faces.length > 1);
    button.classList.toggle("arrived", faces.some((face) => !before.includes(face)));
    button.classList.toggle("held", faces.some((face) => this.#held.includes(face)));
    return onTap(button, () => this.#pickFrom(faces, button));
  }

  // Each tap picks one more card from a stack. If none is left, or the last tap was refused, it puts them back.
  #pickFrom(faces, button) {
    const others = this.picked.filter((face) => !faces.includes(face));
    const givesUp = button === this.#refused && others.length < this.picked.length;
    const next = !givesUp && faces.find((face) => !this.picked.includes(face));
    this.#refused = next && this.picked.length === this.#most ? button : null;
    if (this.#refused) shake(button);
    else this.picked = next ? [...this.picked, next] : others;
    this.onTapped();
  }

  // Arranges the cards in rows of equal length, which the style sheet overlaps as much as it must.
  #arrange() {
    const count = this.#stacks.length;
    const rowsFor = (cardPx) => Math.ceil(count / Math.max(1, Math.floor((this.#width - MARGINS_PX) / cardPx)));
    const rows = rowsFor(THUMB_PX) > MOST_ROOMY_ROWS ? rowsFor(NARROWEST_PX) : rowsFor(THUMB_PX);
    this.#element.style.setProperty("--rows", rows || 1);
    this.#element.style.setProperty("--columns", Math.ceil(count / rows) || 1);
  }
}

function shake(button) {
  button.classList.add("refused");
  button.onanimationend = () => button.classList.remove("refused");
}

function stacksOf(names, faces) {
  const stacks = [];
  names.forEach((name, place) => {
    if (names.length <= MOST_LOOSE_CARDS || stacks.at(-1)?.name !== name) stacks.push({ name, faces: [] });
    stacks.at(-1).faces.push(faces[place]);
  });
  return stacks;
}
