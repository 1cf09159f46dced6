// Making a move: the picked cards, what to call them, and the three buttons.

import { claimSign } from "./cards.js";
import { byId, element, enable, keepOneTabStop, moveByArrowKeys, onTap, redraw, setText, words } from "./dom.js";
import { guard } from "./guard.js";
import { Hand } from "./hand.js";

const FEW_CLAIMS = 5;

export class Moves {
  #view = null;
  #chosenSymbol = null; // of the claim that was tapped
  #isBusy = false;
  #hand = new Hand(() => {
    if (!this.#hand.picked.length) this.#chosenSymbol = null;
    this.#update();
  });

  constructor(send) {
    onTap(byId("call"), () => send(this.#view.call));
    onTap(byId("let-go"), () => send(this.#view.let_go));
    onTap(byId("play"), () => {
      const { command, play } = this.#view.picking;
      send({ command: [command, ...this.#hand.picked, this.#claim.words].join(" "), play });
    });
    onTap(byId("put-back"), () => {
      this.#startAfresh();
      this.#update();
      byId("hand").querySelector("[tabindex='0']").focus();
    });
    [byId("hand"), byId("claims")].forEach(moveByArrowKeys);
  }

  show(view) {
    guard(byId("call"), view.call);
    guard(byId("let-go"), view.let_go);
    guard(byId("play"), view.picking);
    const isAnotherPlay = view.picking?.play !== this.#view?.picking?.play;
    this.#view = view;
    const isNewHand = this.#hand.show(view, view.picking?.sizes.at(-1) ?? 0);
    // Picks belong to one play, from one hand.
    if (isAnotherPlay || isNewHand) this.#startAfresh();
    redraw(byId("claims"), this.#claims, (claims) => claims.map((claim) => this.#drawClaim(claim)));
    keepOneTabStop(byId("claims"));
    byId("claims").classList.toggle("few", this.#claims.length <= FEW_CLAIMS);
    document.body.classList.toggle("dealt-in", view.seats.some((seat) => seat.is_you && seat.cards !== null));
    this.#update();
  }

  set isBusy(isBusy) {
    this.#isBusy = isBusy;
    if (this.#view) this.#update();
  }

  get #claims() {
    return this.#view.picking?.claims ?? [];
  }

  // The claim that the player chose. Until they choose, a true claim if there is one.
  get #claim() {
    if (this.#claims.length === 1) return this.#claims[0];
    const chosen = this.#claims.find((claim) => claim.symbol === this.#chosenSymbol);
    return chosen ?? this.#claims.find((claim) => this.#isTrue(claim));
  }

  #isTrue(claim) {
    return this.#hand.picked.every((face) => claim.true_cards.includes(face));
  }

  #drawClaim(claim) {
    return onTap(element("button", { ariaLabel: `${claim.label}, ${claim.caption}` }, claimSign(claim)), () => {
      this.#chosenSymbol = claim.symbol;
      this.#hand.forgetRefusal();
      this.#update();
    });
  }

  #startAfresh() {
    this.#hand.putBack();
    this.#chosenSymbol = null;
  }

  #update() {
    const { call, let_go: letGo, picking } = this.#view;
    const count = this.#hand.picked.length;
    const isEnough = Boolean(picking?.sizes.includes(count));
    const claim = isEnough && this.#claim;
    const hasChoice = isEnough && this.#claims.length > 1;
    this.#hand.mark();
    document.body.classList.toggle("picked", count > 0);
    document.body.classList.toggle("choosing", hasChoice);
    this.#claims.forEach((each, place) => (byId("claims").children[place].ariaPressed = String(each === claim)));

    const advice = hasChoice ? words.claim_hint : (picking?.hint ?? "");
    setText(byId("hint"), this.#hand.hasRefused ? picking.too_many : advice);
    byId("hint").classList.toggle("refusal", this.#hand.hasRefused);
    const missing = isEnough ? words.pick_a_claim : picking ? words.pick : words.play;
    const label = claim ? [claim.labels[count], `(${this.#isTrue(claim) ? words.no_bluff : words.a_bluff})`] : [missing];
    redraw(byId("play"), label, ([what, truth]) => [what, truth && element("small", {}, ` ${truth}`)]);

    for (const [id, isPossible] of Object.entries({ call, "let-go": letGo, play: claim })) {
      enable(byId(id), isPossible && !this.#isBusy);
      byId(id).tabIndex = isPossible ? 0 : -1;
    }
  }
}
