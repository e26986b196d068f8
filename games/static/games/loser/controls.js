// Playing Loser: taking, discarding, passing and calling.

import { cardIn } from "../board/cards.js";
import { shake } from "../board/motion.js";
import { redraw, setAttributes } from "../kit/dom.js";
import { bindKeys } from "../kit/keys.js";
import { recall, remember } from "../kit/memory.js";
import { onPress, pressByKey } from "../kit/press.js";
import { refuse, toast } from "../kit/voice.js";
import { capitalised, range } from "../kit/words.js";
import { CallButton } from "./call-button.js";
import { Passing } from "./passing.js";
import { Signalling } from "./signalling.js";
import { isLive, theCard } from "./words.js";

const SUGGESTION_MS = 3000;
const HAND_KEYS = "asdfg";

export class Controls {
  /** The card that will be discarded at the next take. */
  #marked = null;
  /** The take and the discard that are on their way to the server: `{ card, id }`. */
  #taking = null;
  #discarding = null;
  /** By place in the middle: its `card`, and the `taker` of the one before. */
  #places = [];
  #suggested = {};
  #suggesting;

  constructor(board, table) {
    this.board = board;
    this.table = table;
    this.#marked = recall("marked", table.view.round);
    this.passing = new Passing(table);
    this.signalling = new Signalling(board, table);
    this.calls = { winner: this.#callButton("winner"), loser: this.#callButton("loser") };
    board.actions.append(this.calls.winner.element, this.passing.element, this.calls.loser.element);
    board.middle[0].dataset.heir = "";
    for (const [place, slot] of board.middle.entries()) {
      // A press before "Go" must not hold up the one after it.
      slot.dataset.repeats = "";
      slot.addEventListener("earlypress", () => this.#concedeRace(this.#places[place].taker));
      onPress(slot, () => this.#take(place));
    }
    for (const slot of board.hand) onPress(slot, () => this.#pressHeld(slot));
    this.#bindKeys();
  }

  draw(news = []) {
    const { view, you, isPlaying } = this.table;
    if (!you.hand.includes(this.#marked) || view.phase !== "swapping") this.#mark(null);
    this.#watchPlaces(news);
    this.#drawCards();
    for (const call of Object.values(this.calls)) {
      call.element.setAttribute("aria-disabled", !isPlaying || !you.can_call);
      if (!isLive(view)) call.disarm();
    }
    this.passing.draw();
    this.signalling.draw();
    redraw(this.board.prompt, this.#prompt());
    this.board.element.classList.toggle("your-turn", isPlaying && you.can_discard.length > 0);
  }

  suggest(move) {
    this.#suggested = move;
    clearTimeout(this.#suggesting);
    if (move.do) this.#suggesting = setTimeout(() => this.suggest({}), SUGGESTION_MS);
    this.draw();
  }

  #bindKeys() {
    const { middle, hand } = this.board;
    const digits = range(middle.length).map((place) => `${place + 1}`);
    const label = (slots, keys) => slots.map((slot, n) => slot.setAttribute("data-key", keys[n]));
    label(middle, digits);
    label(hand, HAND_KEYS);
    bindKeys(digits, "Take a card from the middle", (place) =>
      pressByKey(middle[place], () => this.#take(place)),
    );
    bindKeys(HAND_KEYS, "Discard a card, or mark it", (place) =>
      pressByKey(hand[place], () => this.#pressHeld(hand[place])),
    );
    bindKeys("p", "Pass", () => this.passing.press());
    bindKeys("k", "Keep passing until new cards are laid", () => this.passing.toggleKeeping());
    bindKeys("w", "Call Winner (press twice)", () => this.calls.winner.press());
    bindKeys("l", "Call Loser (press twice)", () => this.calls.loser.press());
    this.signalling.bindKeys();
  }

  #callButton(word) {
    const { table } = this;
    return new CallButton(`${capitalised(word)}!`, {
      mayCall: () => {
        if (table.view.phase === "draft") refuse("There is no calling until the draft is over.");
        return table.isPlaying && table.you.can_call;
      },
      call: () => table.move({ do: "call", word }),
    });
  }

  #watchPlaces(news) {
    this.#places = this.board.middle.map((slot, place) => {
      const was = this.#places[place];
      if (!was) return { card: cardIn(slot) };
      if (was.card === cardIn(slot)) return was;
      const take = news.find((move) => move.do === "take" && move.card === was.card);
      return { card: cardIn(slot), taker: was.card ? take?.seat : was.taker };
    });
  }

  #take(place) {
    const { table } = this;
    const { card, taker } = this.#places[place];
    if (!table.isPlaying || this.#taking) return;
    if (!card) return this.#concedeRace(taker);
    const reason = this.#whyNotTake();
    if (reason) {
      shake(this.board.middle[place]);
      return refuse(reason);
    }
    this.#sendTake(card);
    if (this.#marked && table.view.go && !table.you.taken) this.#sendDiscard(this.#marked);
    this.draw();
  }

  #whyNotTake() {
    const { view, you } = this.table;
    if (you.can_take || this.#discarding) return null;
    if (view.seats[you.seat].frozen) return "You are sitting out for a foul.";
    // Where an early take is a foul, it is the table that judges it.
    if (!view.go) return view.foul === "none" ? "Wait for “Go”." : null;
    return you.taken ? "Discard a card first." : "You have your card. Wait for the next ones.";
  }

  async #sendTake(card) {
    const { id, answer } = this.table.move({ do: "take", card });
    this.#taking = { card, id };
    this.passing.stop();
    const { type, winner } = await answer;
    this.#taking = null;
    if (type === "dropped") this.#concedeRace(winner, card);
    this.draw();
  }

  #concedeRace(winner, card) {
    const { cast, view, seat } = this.table;
    if (winner == null || winner === seat) return;
    toast(`${cast.name(winner)} got ${card ? theCard(card, view) : "there"} first.`);
    this.board.seats[winner].say("Mine!", 1200);
  }

  #pressHeld(slot) {
    const { view, you, isPlaying } = this.table;
    const card = cardIn(slot);
    if (!card || !isPlaying) return;
    if (view.phase === "draft") return refuse("There is no discarding until the draft is over.");
    const owesDiscard = (you.taken || (this.#taking && view.go)) && !this.#discarding;
    if (owesDiscard) this.#sendDiscard(card);
    else this.#mark(this.#marked === card ? null : card);
    this.draw();
  }

  #mark(card) {
    if (card !== this.#marked) remember("marked", card, this.table.view.round);
    this.#marked = card;
  }

  /** A discard may follow its take at once: if the take loses its race, both come to nothing. */
  async #sendDiscard(card) {
    const { id, answer } = this.table.move({ do: "discard", card }, this.#taking?.id);
    this.#discarding = { card, id };
    await answer;
    if (this.#discarding?.id === id) this.#discarding = null;
    this.draw();
  }

  #drawCards() {
    const { you } = this.table;
    const suggested = this.#suggested;
    for (const slot of [...this.board.middle, ...this.board.hand]) {
      const card = cardIn(slot);
      setAttributes(slot, {
        "data-meaning": `${card} ${slot.dataset.key}`,
        "data-sent": [this.#taking?.card, this.#discarding?.card].includes(card),
        "data-suggested": suggested.card === card,
        "data-legal": you.can_discard.includes(card),
      });
    }
    for (const slot of this.board.hand) {
      slot.setAttribute("aria-pressed", this.#marked !== null && cardIn(slot) === this.#marked);
    }
    this.passing.element.toggleAttribute("data-suggested", suggested.do === "pass");
    for (const [word, { element }] of Object.entries(this.calls)) {
      element.toggleAttribute("data-suggested", suggested.word === word);
    }
  }

  #prompt() {
    const { view, you, isPlaying } = this.table;
    if (!isLive(view) || !isPlaying) return "";
    if (you.taken) return "Now discard a card";
    if (view.seats[you.seat].frozen && !you.can_take) return "You are sitting out for a foul";
    if (view.phase === "draft") {
      if (you.can_take) return "Take one card";
      return view.go ? "Waiting for the others" : "Wait for “Go”, then take one card";
    }
    if (you.set) return `You have a set of ${you.set.number}s. Signal your partner!`;
    if (this.#marked) return `Your next take discards ${theCard(this.#marked, view)}`;
    return view.go ? "Take a card, or pass" : "Tap a card of yours to discard it next";
  }
}
