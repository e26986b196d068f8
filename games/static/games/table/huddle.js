// A team's secret meeting: agreeing signals, rehearsing them, and talking in private.

import { Seat } from "../board/seat.js";
import { button, h, redraw } from "../kit/dom.js";
import { announce } from "../kit/voice.js";
import { capitalised } from "../kit/words.js";
import { BookEditor } from "../signals/editor.js";
import { bindGestureKeys } from "../signals/keys.js";
import { gesturePad, meaningOf, signalPicture } from "../signals/pictures.js";
import { SignalReader, signalsOf } from "../signals/reader.js";
import { Chat } from "./chat.js";
import { isInMeeting, meetingCall } from "./meetings.js";
import { ReadyCheck } from "./ready.js";

export class Huddle {
  #agreed = h(".stack");
  #reading = h("p.reading", { role: "status" }, "Tap a gesture to try it.");
  #news = h("div");
  #outside = h("section.panel");
  #seats = new Map();
  #hasOpenedBook = false;
  #change = null;
  heading = h("h2");

  constructor(table) {
    this.table = table;
    this.ready = new ReadyCheck(table);
    this.panels = h(".lounge-panels");
    this.element = h(".lounge", this.panels, this.ready.element);
  }

  draw() {
    const { table } = this;
    const meets = isInMeeting(table);
    this.ready.draw(meets && table.book?.stand_in ? "Use this signal" : "We’re ready");
    if (!meets && table.isReady) this.ready.button.hidden = true;
    if (meets) this.inside ??= this.#teamPanels();
    const panels = meets ? this.inside : [this.#outside];
    if (panels[0].parentNode !== this.panels) this.panels.replaceChildren(...panels);
    if (table.isReady) this.#change = null;
    redraw(this.#news, this.#change && h("p.notice.warning", this.#change));
    return meets ? this.#drawInside() : this.#drawOutside();
  }

  #drawOutside() {
    const { status, cast } = this.table;
    const isOneTeam = status.callers.length === 1;
    const who = isOneTeam ? cast.sideName(status.callers[0]) : "The teams";
    redraw(
      this.#outside,
      h("h2", `${who} are meeting`),
      h("p", isOneTeam ? "This is their one extra meeting." : "Their signals are secret."),
      meetingCall(this.table),
    );
  }

  #drawInside() {
    const { table } = this;
    for (const [number, seat] of this.#seats) {
      seat.setPlayer({
        name: table.cast.nickname(number),
        face: table.cast.face(number),
        isBot: table.isBot(number),
      });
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
    return config.kind !== "hosted" && book?.access !== "lost";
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
    table.on("signals_changed", ({ seat }) => this.#noteChange(seat));
    const { alerts } = this.editor;
    return [
      h(
        ".stack",
        h("section.panel.secret", this.heading, alerts, this.#news, this.#agreed, this.ownSignal),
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
    const signals = signalsOf(book).filter(({ meaning }) => meaning === "winner");
    const others = signalsOf(book).filter(({ meaning }) => meaning !== "winner");
    redraw(this.heading, signals.length > 1 ? "Your secret signals" : "Your secret signal");
    if (!signals.length) return book && h("p", "You will see it once you can read the book.");
    const it = signals.length > 1 ? "any of them" : "it";
    const other = (signal) =>
      h("li", signalPicture(signal), h("b", capitalised(meaningOf(signal))));
    return [
      signals.map((signal) => h(".main-signal", signalPicture(signal))),
      h("p", `Make ${it} when you hold four of a number. When a partner does, call “Winner!”`),
      book.stand_in && h("p.help", "The table has lent you this one."),
      others.length > 0 && h("ul.rows", others.map(other)),
    ];
  }

  #noteChange(seat) {
    const { table } = this;
    if (seat === table.seat) return;
    const news = `${table.cast.name(seat)} has changed your signals. Look, and say you are ready.`;
    this.#change = news;
    announce(news, { urgent: true });
    this.draw();
    this.#news.scrollIntoView({ block: "nearest" });
  }

  #rehearse(gesture) {
    const { cast, config } = this.table;
    this.#seats.get(gesture.seat)?.face.gesture(gesture.name, config.gesture_ms);
    const signal = this.reader.read(gesture);
    redraw(this.#reading, signal && `${cast.who(gesture.seat)} signalled: ${meaningOf(signal)}.`);
  }
}
