// A team's secret meeting: agreeing signals, rehearsing them, and talking in private.

import { Seat } from "../board/seat.js";
import { button, h, redraw } from "../kit/dom.js";
import { BookEditor } from "../signals/editor.js";
import { bindGestureKeys } from "../signals/keys.js";
import { gesturePad, meaningOf, signalPicture } from "../signals/pictures.js";
import { SignalReader, signalsOf } from "../signals/reader.js";
import { Chat } from "./chat.js";
import { ReadyCheck } from "./ready.js";

export class Huddle {
  #agreed = h(".stack");
  #reading = h("p.reading", { role: "status" }, "Tap a gesture to try it.");
  #seats = new Map();
  #hasOpenedBook = false;

  constructor(table) {
    this.table = table;
    this.ready = new ReadyCheck(table);
    const panels = table.isSeated
      ? this.#teamPanels()
      : h("section.panel", h("h2", "The teams are meeting"), h("p", "Their signals are secret."));
    this.element = h(".lounge", h(".lounge-panels", panels), this.ready.element);
  }

  draw() {
    const { table } = this;
    this.ready.draw(table.book?.stand_in ? "Use this signal" : "We’re ready");
    if (!table.isSeated) return;
    for (const [number, seat] of this.#seats) {
      seat.setPlayer({ name: table.cast.nickname(number), isBot: table.isBot(number) });
    }
    redraw(this.#agreed, this.#mainSignal());
    if (table.book) this.editor.show(table.book);
    this.#hasOpenedBook ||= this.#hasWriting();
    this.bookPanel.hidden = !this.#hasOpenedBook && this.#isFirstHuddle();
    this.ownSignal.hidden = !this.bookPanel.hidden;
    this.chatPanel.hidden = !table.otherPeople.some((seat) => table.cast.isPartner(seat));
    this.chat.draw();
  }

  /** Outside a league, the lent signal is all that a new team needs, so the editor waits. */
  #isFirstHuddle() {
    const { config, book } = this.table;
    return config.kind !== "hosted" && (!book || (book.access === "open" && !book.requests.length));
  }

  #hasWriting() {
    const { book } = this.table;
    return Boolean(book?.signals?.length || book?.notes);
  }

  #openBook() {
    this.#hasOpenedBook = true;
    this.draw();
    this.bookPanel.focus();
  }

  #teamPanels() {
    const { table } = this;
    const make = (name) => table.tell("gesture", { name });
    for (const seat of table.cast.seatsOf(table.cast.side)) this.#seats.set(seat, new Seat(seat));
    bindGestureKeys(make);
    this.chat = new Chat(table, { team: true });
    this.chatPanel = h("section.panel", h("h2", "Team chat"), this.chat.element);
    this.editor = new BookEditor({
      edit: async (edit) => (await table.connection.ask({ type: "book", ...edit }).answer).reason,
      gestureMs: table.config.gesture_ms,
    });
    this.bookPanel = h(
      "section.panel",
      { tabindex: -1 },
      h("h2", "Signal book"),
      this.editor.element,
    );
    this.ownSignal = button("Make up your own", () => this.#openBook(), ".quiet");
    this.reader = new SignalReader(table);
    table.on("gesture", (gesture) => table.status.stage === "huddle" && this.#rehearse(gesture));
    return [
      h(
        ".stack",
        h("section.panel", h("h2", "Your secret signal"), this.#agreed, this.ownSignal),
        h(
          "section.panel",
          h("h2", "Rehearse"),
          h(
            ".team-faces",
            [...this.#seats.values()].map((seat) => seat.element),
          ),
          this.#reading,
          gesturePad(make),
        ),
      ),
      h(".stack", this.chatPanel, this.bookPanel),
    ];
  }

  #mainSignal() {
    const { book } = this.table;
    const signal = signalsOf(book).find(({ meaning }) => meaning === "winner");
    if (!signal) return h("p", "Agree on a signal for “call Winner” in your signal book.");
    return [
      h(".main-signal", signalPicture(signal)),
      h("p", "Make it when you hold four of a number. When a partner makes it, call “Winner!”"),
      book.stand_in && h("p.help", "The table has lent you this one."),
    ];
  }

  #rehearse(gesture) {
    const { cast, config } = this.table;
    this.#seats.get(gesture.seat)?.face.gesture(gesture.name, config.gesture_ms);
    const signal = this.reader.read(gesture);
    redraw(this.#reading, signal && `${cast.who(gesture.seat)} signalled: ${meaningOf(signal)}.`);
  }
}
