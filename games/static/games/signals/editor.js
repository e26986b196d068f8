// A team's signal book, as it is read and edited in the huddle and on the team's page.

import { Face } from "../board/face.js";
import { button, h, redraw } from "../kit/dom.js";
import { iconButton } from "../kit/icons.js";
import { capitalised, listed } from "../kit/words.js";
import { alerts } from "./alerts.js";
import { Composer } from "./composer.js";
import { Notes } from "./notes.js";
import { meaningOf, signalPicture, spelledOut } from "./pictures.js";
import { SignIns } from "./sign-ins.js";

const WIPING =
  "This wipes every signal and note, for the whole team. Those who can read the book now are " +
  "told, and can bring it back.";

function readership({ sign_ins, is_started, readers, code }) {
  if (!code) return "Whoever sits in your team’s seats can read this book.";
  if (is_started) return `${capitalised(listed(["you", ...readers]))} can read this book.`;
  return sign_ins.length
    ? "Whoever writes first starts the book, and then lets the others in."
    : "One of the team’s own players has to start this book.";
}

export class BookEditor {
  #signals = h("div");
  #readers = h("p.help");
  #alerts = h(".stack");
  #error = h("p.errorlist", { role: "alert" });
  #questions = 0;
  #model = new Face(0);
  #signIns = new SignIns((edit) => this.#act(edit));
  /** Apart from `element`, so that a page can put it first. */
  alerts = h(".book-alerts", this.#error, this.#alerts);

  /** `edit(action)` resolves to the reason for a refusal, if there is one. */
  constructor({ edit, gestureMs }) {
    this.edit = edit;
    this.gestureMs = gestureMs;
    const composer = new Composer((signal) => edit({ action: "add", signal }));
    this.adding = h("details", h("summary", "Add a signal"), composer.element);
    this.notes = new Notes(edit);
    this.#model.element.hidden = true;
    this.pages = h(
      ".book-pages",
      this.#signals,
      this.#model.element,
      this.adding,
      this.notes.element,
      this.#readers,
    );
    this.restart = this.#restartForm();
    this.pages.hidden = this.restart.hidden = true;
    const { element: signIns, promise } = this.#signIns;
    this.element = h(".book", this.pages, signIns, this.restart, promise);
  }

  show(book) {
    const isOpen = book.access === "open";
    const isEmpty = isOpen && !book.signals.length && !book.notes;
    // A book that belongs to its seats keeps no old copy, so it is wiped only if it is unreadable.
    const isWipeable = book.code ? !isEmpty : !isOpen;
    this.pages.hidden = !isOpen;
    this.restart.hidden = !book.can_restart || !isWipeable;
    this.#signIns.show(book);
    redraw(
      this.#alerts,
      alerts(book, (edit) => this.#act(edit)),
    );
    this.#pointOut(book);
    if (!isOpen) return;
    const mayWrite = !book.to_check.length && (book.is_started || book.can_restart);
    const rows = book.signals.map((signal) => this.#row(signal, mayWrite));
    redraw(this.#signals, rows.length ? h("ul.rows", rows) : h("p.soft", "No signals yet."));
    redraw(this.#readers, readership(book));
    this.adding.hidden = !mayWrite;
    this.restart.hidden ||= !mayWrite;
    this.notes.show(book.notes, mayWrite);
  }

  /** On a phone the editor is far below, and a first signal leaves a partner waiting to be let in. */
  #pointOut({ requests = [], wipes }) {
    const before = this.#questions;
    this.#questions = requests.length + wipes.length;
    const isTyping = document.activeElement?.matches("input, textarea");
    if (this.#questions > before && !isTyping) this.alerts.scrollIntoView({ block: "center" });
  }

  async #act(edit) {
    const reason = await this.edit(edit);
    redraw(this.#error, reason);
    if (reason) this.#error.scrollIntoView({ block: "nearest" });
    return !reason;
  }

  #restartForm() {
    const restart = async () => {
      if (await this.#act({ action: "restart" })) this.restart.open = false;
    };
    return h(
      "details",
      h("summary", "Start a new book"),
      h(".stack", h("p", WIPING), button("Wipe the book", restart, ".danger")),
    );
  }

  #row(signal, mayWrite) {
    const { gestures } = signal;
    const remove = () => this.#act({ action: "remove", gestures });
    return h(
      "li.book-line",
      h("div", h("b", capitalised(meaningOf(signal))), signalPicture(signal)),
      iconButton("play", `Show “${spelledOut(signal)}”`, () => this.#demonstrate(gestures)),
      mayWrite && iconButton("close", `Remove “${spelledOut(signal)}”`, remove),
    );
  }

  #demonstrate(gestures) {
    this.#model.element.hidden = false;
    this.#model.element.scrollIntoView({ block: "nearest" });
    for (const name of gestures) this.#model.gesture(name, this.gestureMs);
  }
}
