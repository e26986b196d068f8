// Loo's board. It draws a view, and moves cards and chips from where the last one left them.

import { cardName, suitName, suitSymbol } from "../art/cards.js";
import { cardIn, cardRow, faceDown, Layout } from "../board/cards.js";
import { boundsOf, depart } from "../board/motion.js";
import { Ring } from "../board/ring.js";
import { Seat } from "../board/seat.js";
import { h, redraw, setAttributes, unseen } from "../kit/dom.js";
import { capitalised, counted, range, signed } from "../kit/words.js";
import { Bank } from "./bank.js";
import { Trick } from "./trick.js";
import { cardRules, waitingFor } from "./words.js";

const HAND_SIZE = 5;
const TRICK_ON_SHOW_MS = 1500;
const MOST_IN_AN_ARC = 5;

function standing(view, seat) {
  const { status, exchanged } = view.seats[seat];
  if (view.showdown?.looed.includes(seat)) return "Looed!";
  if (view.showdown?.flush?.seat === seat) return "Flush!";
  if (status === "folded") return "Folded";
  if (view.showdown?.kind === "unopposed") return "Takes the pot";
  if (status === "undecided" || view.trick.plays.length || view.tricks.length) return "";
  if (exchanged === null) return "Stands";
  return exchanged ? `Swaps ${exchanged}` : "Keeps all";
}

/** How many sit down each side. On a phone a few sit in an arc, which leaves the trick its width. */
function flank(size, shape) {
  if (shape !== "wide" && size - 1 <= MOST_IN_AN_ARC) return 0;
  return Math.floor((size - (shape === "tall" ? 1 : 2)) / 3);
}

export class Board {
  /** The slots of the reader's hand, the line above it, and the room for buttons below it. */
  hand = range(HAND_SIZE).map(() => h("button.slot", { type: "button" }));
  prompt = h("p.prompt-text");
  actions = h(".dock-actions");
  #layout = new Layout();
  #turned = h("span.slot.turned", { role: "img" });
  #trumps = h("p.trumps");
  #flush = h(".flush");
  #last = null;
  #gathered = null;
  #gathering;

  /** In a replay, a finished trick stays until the next is led. */
  constructor(holder, cast, { isReplay = false } = {}) {
    this.cast = cast;
    this.isReplay = isReplay;
    this.seats = cast.seats.map((seat) => new Seat(seat));
    this.trick = new Trick(cast, this.seats);
    this.bank = new Bank(this.seats);
    const places = this.seats.map((seat) => h(".place", seat.element));
    const ring = new Ring(places, cast.seat ?? 0, (shape) => flank(cast.size, shape));
    ring.centre.append(
      h(".turn-up", h(".stock", h("span.slot", faceDown()), this.#turned), this.#trumps),
      this.bank.pot,
      this.trick.element,
      this.#flush,
    );
    const hand = h(".hand", { role: "group", "aria-label": "Your hand" }, this.hand);
    this.dock = h(".dock", h(".prompt", { "data-toasts": true }, this.prompt), hand, this.actions);
    this.element = h(".board.loo", { "data-size": cast.size }, ring.element, this.dock);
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
    this.bank.show(view, news);
    this.#layCards(view, you, news);
    redraw(this.prompt, waitingFor(view, this.cast));
    for (const move of news) this.#act(move);
  }

  #drawSeat(view, number) {
    const { element, marks } = this.seats[number];
    const { status, tricks } = view.seats[number];
    const net = view.showdown?.net[number];
    setAttributes(element, { "data-status": status, "data-turn": view.turn === number });
    redraw(
      marks,
      view.dealer === number && h("span.mark.dealer", { role: "img", "aria-label": "Dealer" }, "D"),
      tricks > 0 &&
        h("span.mark.tricks", { role: "img", "aria-label": counted(tricks, "trick") }, tricks),
      (net &&
        h(net > 0 ? "span.mark.net.up" : "span.mark.net", unseen("This deal: "), signed(net))) ||
        null,
      status === "folded" && !net
        ? h("span.mark.folded", "Folded")
        : unseen(standing(view, number)),
    );
  }

  #drawCentre(view) {
    const { trumps, turned, seats, showdown } = view;
    const { flush } = showdown ?? {};
    const name = turned ? cardName(turned, cardRules(view)) : "nothing yet";
    this.#turned.setAttribute("aria-label", `Turned up: ${name}`);
    redraw(this.#trumps, trumps && [suitSymbol(trumps), unseen(suitName(trumps)), " Trumps"]);
    this.trick.seat(this.cast.seats.filter((seat) => !flush && seats[seat].status === "stood"));
    redraw(
      this.#flush,
      flush && [
        cardRow(flush.cards, cardRules(view)),
        h("p", h("b", "Flush!"), ` ${this.cast.nickname(flush.seat)} looed the board`),
      ],
    );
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
        ...this.trick.slots.map((slot, seat) => [slot, cardOf(seat)]),
        ...this.hand.map((slot, place) => [slot, you?.hand[place]]),
      ],
      {
        rules,
        from: (code) => news.length && (portrait(playerOf(code)) ?? portrait(view.dealer)),
        to: (code) => portrait(takerOf(code)) ?? this.#turned,
      },
    );
    for (const seat of this.cast.seats) {
      const card = cardOf(seat);
      this.trick.mark(seat, {
        label: card && `${this.cast.who(seat)} played ${cardName(card, rules)}`,
        note: standing(view, seat),
        winning: trick.winner === seat,
        turn: view.turn === seat && !card,
        pam: card === view.pam,
        looed: Boolean(view.showdown?.looed.includes(seat)),
      });
    }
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
      depart(faceDown(), boundsOf(this.seats[seat].portrait), boundsOf(this.#turned), card * 60);
    }
  }
}
