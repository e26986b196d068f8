// Loo's board. It draws a view, and moves cards and chips from where the last one left them.

import { cardName, chip, suitName, suitSymbol } from "../art/cards.js";
import { cardIn, faceDown, Layout } from "../board/cards.js";
import { boundsOf, depart } from "../board/motion.js";
import { Ring } from "../board/ring.js";
import { Seat } from "../board/seat.js";
import { h, redraw, setAttributes, unseen } from "../kit/dom.js";
import { capitalised, counted, range, signed } from "../kit/words.js";
import { cardRules, waitingFor } from "./words.js";

const HAND_SIZE = 5;
const TRICK_ON_SHOW_MS = 1500;
const MOST_CHIPS_IN_FLIGHT = 5;

function standing({ status, exchanged }, view, seat) {
  if (view.showdown?.looed.includes(seat)) return "Looed!";
  if (view.showdown?.flush?.seat === seat) return "Flush!";
  if (status === "folded") return "Folded";
  if (status === "undecided" || view.trick.plays.length || view.tricks.length) return "";
  if (exchanged === null) return "Stands";
  return exchanged ? `Swaps ${exchanged}` : "Keeps all";
}

export class Board {
  /** The slots of the reader's hand, the line above it, and the room for buttons below it. */
  hand = range(HAND_SIZE).map(() => h("button.slot", { type: "button" }));
  prompt = h("p.prompt-text");
  actions = h(".dock-actions");
  #layout = new Layout();
  #turned = h("span.slot.turned", { role: "img" });
  #trumps = h("p.trumps");
  #pot = h("p.pot");
  #last = null;
  #gathered = null;
  #gathering;

  /** In a replay, a finished trick stays until the next is led. */
  constructor(holder, cast, { isReplay = false } = {}) {
    this.cast = cast;
    this.isReplay = isReplay;
    this.seats = cast.seats.map((seat) => new Seat(seat));
    this.played = cast.seats.map(() => h("span.slot.played"));
    const places = this.seats.map((seat, n) => h(".place", seat.element, this.played[n]));
    const flank = (shape) => Math.floor((cast.size - (shape === "tall" ? 1 : 2)) / 3) || 1;
    const ring = new Ring(places, cast.seat ?? 0, flank);
    ring.centre.append(
      h(".stock", h("span.slot", faceDown()), this.#turned),
      h(".stakes", this.#trumps, this.#pot),
    );
    const hand = h(".hand", { role: "group", "aria-label": "Your hand" }, this.hand);
    this.element = h(
      ".board.loo",
      { "data-size": cast.size },
      ring.element,
      h(".dock", h(".prompt", { "data-toasts": true }, this.prompt), hand, this.actions),
    );
    hand.hidden = cast.seat === null;
    holder.append(this.element);
    ring.fit(this.element);
  }

  show(view, you, news = []) {
    const before = this.#last?.view;
    this.#last = { view, you };
    if (view.deal !== before?.deal) this.#layout.forget();
    for (const seat of this.cast.seats) this.#drawSeat(view, seat);
    this.#drawCentre(view);
    this.#layCards(view, you, news);
    redraw(this.prompt, waitingFor(view, this.cast));
    for (const move of news) this.#act(move);
    if (before && news.length) this.#moveChips(before, view);
  }

  #drawSeat(view, number) {
    const { element, details, marks } = this.seats[number];
    const { status, tricks } = view.seats[number];
    const net = view.showdown?.net[number];
    setAttributes(element, { "data-status": status, "data-turn": view.turn === number });
    redraw(details, chip(), unseen("Chips: "), signed(view.chips[number]));
    redraw(
      marks,
      view.dealer === number && h("span.mark.dealer", { role: "img", "aria-label": "Dealer" }, "D"),
      tricks > 0 &&
        h("span.mark.tricks", { role: "img", "aria-label": counted(tricks, "trick") }, tricks),
      (net &&
        h(net > 0 ? "span.mark.net.up" : "span.mark.net", unseen("This deal: "), signed(net))) ||
        null,
      unseen(standing(view.seats[number], view, number)),
    );
    this.played[number].dataset.note = standing(view.seats[number], view, number);
  }

  #drawCentre(view) {
    const { trumps, turned, pot, loo } = view;
    const name = turned ? cardName(turned, cardRules(view)) : "nothing yet";
    this.#turned.setAttribute("aria-label", `Turned up: ${name}`);
    redraw(this.#trumps, trumps && [suitSymbol(trumps), unseen(suitName(trumps)), " Trumps"]);
    redraw(this.#pot, h("b", chip(), ` Pot ${pot}`), h("span", `Loo ${loo}`));
  }

  /** The trick being played or, for a moment, the one just taken. */
  #trickOnShow(view) {
    const name = `${view.deal}.${view.tricks.length}`;
    const taken = view.tricks.at(-1);
    if (view.trick.plays.length || !taken || this.#gathered === name) {
      clearTimeout(this.#gathering);
      this.#gathering = null;
      return view.trick;
    }
    if (!this.isReplay && !view.showdown) {
      this.#gathering ??= setTimeout(() => {
        this.#gathered = name;
        this.#layCards(this.#last.view, this.#last.you, []);
      }, TRICK_ON_SHOW_MS);
    }
    return taken;
  }

  #layCards(view, you, news) {
    const trick = this.#trickOnShow(view);
    const rules = cardRules(view);
    const cardOf = (seat) => trick.plays.find((play) => play.seat === seat)?.card;
    const portrait = (seat) => this.seats[seat]?.portrait;
    const takerOf = (code) => view.tricks.find((t) => t.plays.some((p) => p.card === code))?.winner;
    const playerOf = (code) => trick.plays.find((play) => play.card === code)?.seat;
    this.#layout.lay(
      [
        [this.#turned, view.turned],
        ...this.played.map((slot, seat) => [slot, cardOf(seat)]),
        ...this.hand.map((slot, place) => [slot, you?.hand[place]]),
      ],
      {
        rules,
        from: (code) => news.length && (portrait(playerOf(code)) ?? portrait(view.dealer)),
        to: (code) => portrait(takerOf(code)) ?? this.#turned,
      },
    );
    this.played.forEach((slot, seat) => {
      const name = cardOf(seat) && `${this.cast.who(seat)} played ${cardName(cardOf(seat), rules)}`;
      setAttributes(slot, {
        role: name ? "img" : null,
        "aria-label": name,
        "aria-hidden": name ? null : true,
        "data-winning": trick.winner === seat,
      });
    });
    for (const slot of this.hand.filter(cardIn)) {
      const isTrump = you.trumps.includes(cardIn(slot));
      const name = capitalised(cardName(cardIn(slot), rules));
      setAttributes(slot, {
        "aria-label": isTrump ? `${name}, trump` : name,
        "data-trump": isTrump,
      });
    }
  }

  /** What a move shows that the next view does not. */
  #act({ do: action, seat, count, civil }) {
    if (civil) this.seats[seat].say("Pam, be civil!");
    const thrown = { fold: 2, exchange: count }[action];
    if (!thrown || seat === this.cast.seat) return;
    for (const card of range(thrown)) {
      depart(faceDown(), boundsOf(this.played[seat]), boundsOf(this.#turned), card * 60);
    }
  }

  #moveChips(before, view) {
    const ante = { payer: view.dealer, payee: null, chips: MOST_CHIPS_IN_FLIGHT };
    if (view.deal > before.deal) this.#pay(ante, 0);
    if (!view.showdown || (before.showdown && view.deal === before.deal)) return;
    for (const payment of view.showdown.payments)
      this.#pay(payment, payment.payee === null ? 900 : 400);
  }

  #pay({ payer, payee, chips }, delay) {
    const purse = (seat) => (this.seats[seat]?.details ?? this.#pot).querySelector(".art-chip");
    for (const count of range(Math.min(chips, MOST_CHIPS_IN_FLIGHT))) {
      const flying = h("span.flying-chip", chip());
      depart(flying, boundsOf(purse(payer)), boundsOf(purse(payee)), delay + count * 70);
    }
  }
}
