// Loser's board. It draws a view, and moves cards from where the last one left them.

import { cardName, letterChips } from "../art/cards.js";
import { cardIn, cardRow, faceDown, Layout } from "../board/cards.js";
import { Ring } from "../board/ring.js";
import { Seat } from "../board/seat.js";
import { h, redraw, setAttributes } from "../kit/dom.js";
import { Label } from "../kit/label.js";
import { capitalised, range } from "../kit/words.js";
import { cardRules, isFoul, isLive } from "./words.js";

const HAND_SIZE = 5;
const FORFEIT_MS = 4000;

const slots = (count) => range(count).map(() => h("button.slot", { type: "button" }));

export class Board {
  /** The reader's five cards, and a place apart for a sixth, so that a take shifts none of them. */
  hand = slots(HAND_SIZE);
  sixth = h("span.slot.sixth", { role: "img" });
  prompt = h("p.prompt-text");
  actions = h(".dock-actions");
  #layout = new Layout();
  #letters = range(2).map(() => h("span.spelt"));
  #go = h("p.go");
  #deck = h("span.slot.deck", faceDown());
  #aside = h("span.slot.aside");
  #round = null;
  #fouler = null;

  constructor(holder, cast, { isReplay = false } = {}) {
    const near = cast.side ?? 0;
    this.cast = cast;
    this.middle = slots(cast.size);
    for (const slot of this.middle) slot.disabled = isReplay || cast.seat === null;
    this.seats = cast.seats.map((seat) => new Seat(seat));
    this.taken = cast.seats.map(() => h("span.slot.taken", { "aria-hidden": true }));
    this.seats.forEach(({ element }, seat) => {
      element.append(this.taken[seat]);
      element.dataset.team = cast.sideOf(seat) === near ? "near" : "far";
    });
    const places = this.seats.map(({ element }) => h(".place", element));
    const ring = new Ring(places, cast.seat ?? 0, (shape) => (shape === "wide" ? 1 : 0));
    ring.centre.append(
      h(".middle", { role: "group", "aria-label": "The middle" }, this.middle),
      h(".starter", this.#deck, this.#go, this.#aside),
    );
    const hand = h(".hand", { role: "group", "aria-label": "Your hand" }, this.hand, this.sixth);
    hand.hidden = cast.seat === null;
    this.dock = h(".dock", h(".prompt", { "data-toasts": true }, this.prompt), hand, this.actions);
    this.element = h(
      ".board.loser",
      { "data-size": cast.size, "data-named": cast.teamNames.length > 0 },
      h(".letters", this.#team(near, "Us"), this.#team(1 - near, "Them")),
      ring.element,
      this.dock,
    );
    holder.append(this.element);
    ring.fit(this.element);
  }

  show(view, you, news = []) {
    if (view.round !== this.#round) this.#layout.forget();
    this.#round = view.round;
    setAttributes(this.element, { "data-phase": view.phase, "data-go": isLive(view) && view.go });
    redraw(this.#go, isLive(view) && (view.go ? "Go!" : "Wait…"));
    redraw(this.#aside, view.aside > 0 && faceDown());
    for (const [side, count] of view.letters.entries())
      redraw(this.#letters[side], letterChips(count));
    for (const seat of this.cast.seats) this.#drawSeat(view, seat);
    this.#layCards(view, you, news);
    this.#nameCards(view, you);
    for (const move of news) this.#act(move, view);
  }

  /** What a move shows that the next view does not. */
  #act(move, view) {
    const seat = this.seats[move.seat];
    if (move.do === "call") seat.say(`${capitalised(move.word)}!`);
    if (isFoul(move, view)) {
      this.#fouler = seat;
      seat.say("Foul!");
    }
    if (move.do === "forfeit") {
      this.#fouler?.say([h("b", "Foul! Lost"), cardRow([move.card], cardRules(view))], FORFEIT_MS);
    }
  }

  #team(side, plainName) {
    const { cast } = this;
    const name = new Label(".team-name");
    name.set(cast.seat === null ? cast.teamName(side) : cast.teamNames[side] || plainName);
    const team = side === (cast.side ?? 0) ? "near" : "far";
    return h("p", { "data-team": team }, name.element, this.#letters[side]);
  }

  #drawSeat(view, number) {
    const { cast } = this;
    const { passed, frozen, side } = view.seats[number];
    const role = cast.seat === null ? `Team ${side + 1}` : cast.isPartner(number) && "Partner";
    const state = isLive(view) && (frozen ? "Sits out" : passed && "Pass");
    redraw(this.seats[number].details, role);
    redraw(this.seats[number].marks, state && h("span.mark.passed", state));
  }

  #layCards(view, you, news) {
    const held = you?.hand.filter((card) => card !== you.taken) ?? [];
    const seatThat = (action, code) =>
      news.findLast((m) => m.do === action && m.card === code)?.seat;
    const takenBy = (seat) => seat !== you?.seat && view.seats[seat].taken;
    const holders = new Map(this.taken.map((slot, seat) => [cardIn(slot), seat]));
    const portrait = (seat) => this.seats[seat]?.portrait;
    // While the table reshuffles there are no places, but the felt should not jump.
    for (const [place, slot] of view.middle.length ? this.middle.entries() : []) {
      slot.hidden = place >= view.middle.length;
    }
    this.#layout.lay(
      [
        ...this.middle.map((slot, place) => [slot, view.middle[place]]),
        ...this.taken.map((slot, seat) => [slot, takenBy(seat)]),
        ...this.hand.map((slot, place) => [slot, held[place]]),
        [this.sixth, you?.taken],
      ],
      {
        rules: cardRules(view),
        from: (code) => news.length && (portrait(seatThat("discard", code)) ?? this.#deck),
        to: (code) => portrait(seatThat("take", code) ?? holders.get(code)) ?? this.#aside,
      },
    );
  }

  #nameCards(view, you) {
    const name = (slot) => (cardIn(slot) ? cardName(cardIn(slot), cardRules(view)) : "empty");
    this.middle.forEach((slot, place) => {
      slot.setAttribute("aria-label", `Place ${place + 1}: ${name(slot)}`);
    });
    for (const slot of this.hand) slot.setAttribute("aria-label", capitalised(name(slot)));
    this.sixth.setAttribute("aria-label", `Just taken: ${name(this.sixth)}`);
    for (const slot of [...this.hand, this.sixth]) {
      slot.toggleAttribute("data-set", Boolean(you?.set?.cards.includes(cardIn(slot))));
    }
  }
}
