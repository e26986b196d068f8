// The pot and the players' chips. A payment is acted out: each figure changes as chips leave or land.

import { chip, chipStacks, STACK_COLOURS } from "../art/chips.js";
import { boundsOf, depart, FLIGHT_MS, isStill } from "../board/motion.js";
import { h, redraw, unseen } from "../kit/dom.js";
import { range, signed } from "../kit/words.js";

const ANTE = 5; // stakes
const MOST_IN_FLIGHT = 8;
const CHIP_GAP_MS = 60;

// The pot is raked out, then the looed pay, and then a last pot is shared.
const RAKE_MS = 500;
const LOO_MS = 1500;
const SHARE_MS = 2500;
/** How long a showdown's payments take. */
export const PAYING_MS = SHARE_MS + FLIGHT_MS;

function startOf({ payer, cause }) {
  if (cause === "ante") return 0;
  if (cause === "shared") return SHARE_MS;
  return payer === null ? RAKE_MS : LOO_MS;
}

/** The payments that lead to a view, from the last that had another deal or no showdown. */
function paymentsIn(view, news) {
  const ante = { payer: view.dealer, payee: null, chips: ANTE * view.stake, cause: "ante" };
  const isDealt = news.some((move) => move.do === "shuffle") && !view.tricks.length;
  const hasExchanged = view.seats.some(({ exchanged }) => exchanged !== null);
  return [...(isDealt && !hasExchanged ? [ante] : []), ...(view.showdown?.payments ?? [])];
}

function looLine({ loo, showdown, phase }) {
  if (phase === "over") return "";
  return showdown ? `Next loo ${loo}` : `Loo ${loo}`;
}

export class Bank {
  #stacks = h("span.pot-chips");
  #figures = h("p.pot-figures");
  pot = h(".pot", this.#stacks, this.#figures);
  /** Changes that the view has and the felt has not yet: `{ purse, chips, timer }`. */
  #awaited = new Set();
  #occasion = null;
  #view = null;

  constructor(seats) {
    this.seats = seats;
  }

  show(view, news) {
    const occasion = `${view.deal} ${Boolean(view.showdown)}`;
    this.#view = view;
    if (occasion !== this.#occasion) {
      for (const { timer } of this.#awaited) clearTimeout(timer);
      this.#awaited.clear();
      const isActed = news.some((move) => move.do) && !isStill();
      for (const payment of isActed ? paymentsIn(view, news) : []) this.#pay(payment);
    }
    this.#occasion = occasion;
    this.#draw();
  }

  /** A purse is a seat's number, or null for the pot. */
  #heldBy(purse) {
    const awaited = [...this.#awaited].filter((change) => change.purse === purse);
    const held = purse === null ? this.#view.pot : this.#view.chips[purse];
    return awaited.reduce((sum, { chips }) => sum - chips, held);
  }

  #draw() {
    const pot = this.#heldBy(null);
    redraw(this.#stacks, chipStacks(Math.ceil(pot / this.#view.stake)));
    redraw(this.#figures, h("b", `Pot ${pot}`), " ", h("span", looLine(this.#view)));
    this.seats.forEach(({ details }, seat) => {
      redraw(details, chip(), unseen("Chips: "), signed(this.#heldBy(seat)));
    });
  }

  #pay(payment) {
    const { payer, payee, chips } = payment;
    const start = startOf(payment);
    this.#await(payer, -chips, start, () => this.#throwChips(payment));
    this.#await(payee, chips, start + FLIGHT_MS);
  }

  #await(purse, chips, delay, act) {
    const change = { purse, chips };
    change.timer = setTimeout(() => {
      this.#awaited.delete(change);
      act?.();
      this.#draw();
    }, delay);
    this.#awaited.add(change);
  }

  #throwChips({ payer, payee, chips }) {
    const size = boundsOf(this.#stacks).width / 3;
    const spot = (purse) => {
      const { x, y, width, height } = boundsOf(this.seats[purse]?.details ?? this.#stacks);
      return new DOMRect(x + (width - size) / 2, y + (height - size) / 2, size, size);
    };
    for (const count of range(Math.min(Math.ceil(chips / this.#view.stake), MOST_IN_FLIGHT))) {
      const flying = h("span.flying-chip", chip(STACK_COLOURS[count % STACK_COLOURS.length]));
      depart(flying, spot(payer), spot(payee), count * CHIP_GAP_MS);
    }
  }
}
