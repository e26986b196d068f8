// A team's signal book, as it is read and edited in the huddle and on the team's page.

import { Face } from "../board/face.js";
import { button, h, redraw } from "../kit/dom.js";
import { iconButton } from "../kit/icons.js";
import { capitalised, listed } from "../kit/words.js";
import { Composer } from "./composer.js";
import { meaningOf, signalPicture, spelledOut } from "./pictures.js";

const LONGEST_NOTES = 2000;

const EXPOSED = "Someone who knew these signals has left the team. It is time to change them.";
const LOST = "This book can no longer be read, because the server’s key has changed.";

export class BookEditor {
  #notices = h(".stack");
  #signals = h("div");
  #readers = h("p.help");
  #error = h("p.errorlist", { role: "alert" });
  #notes = h("textarea", { rows: 3, maxlength: LONGEST_NOTES, "aria-label": "Notes" });
  #saved = h("span.help", { role: "status" });
  #model = new Face(0);
  #storedNotes = "";

  /** `edit(action)` resolves to the reason for a refusal, if there is one. */
  constructor({ edit, gestureMs }) {
    this.edit = edit;
    this.gestureMs = gestureMs;
    const composer = new Composer((signal) => edit({ action: "add", signal }));
    this.#notes.addEventListener("input", () => redraw(this.#saved));
    this.#model.element.hidden = true;
    this.notesPage = h("details", h("summary", "Notes"), this.#notesForm());
    this.pages = h(
      ".book-pages",
      this.#signals,
      this.#model.element,
      h("details", h("summary", "Add a signal"), composer.element),
      this.notesPage,
      this.#readers,
    );
    this.restart = this.#restartForm();
    this.pages.hidden = this.restart.hidden = true;
    this.element = h(".book", this.#notices, this.#error, this.pages, this.restart);
  }

  show(book) {
    const isOpen = book.access === "open";
    this.pages.hidden = !isOpen;
    const isBlank = isOpen && !book.signals.length && !book.notes && !book.exposed;
    this.restart.hidden = !book.can_restart || isBlank;
    redraw(this.#notices, isOpen ? this.#openNotices(book) : this.#closedNotice(book));
    if (!isOpen) return;
    const rows = book.signals.map((signal) => this.#row(signal));
    redraw(this.#signals, rows.length ? h("ul.rows", rows) : h("p.soft", "No signals yet."));
    redraw(this.#readers, `Only ${listed(["you", ...book.readers])} can read this book.`);
    this.#showNotes(book.notes);
  }

  async #act(edit) {
    const reason = await this.edit(edit);
    redraw(this.#error, reason);
    return !reason;
  }

  /** A teammate's change never overwrites what is being typed. */
  #showNotes(notes) {
    if (notes === this.#storedNotes) return;
    if (this.#notes.value === this.#storedNotes) this.#notes.value = notes;
    this.#storedNotes = notes;
    this.notesPage.open = true;
  }

  #notesForm() {
    const save = async () => {
      const isSaved = await this.#act({ action: "notes", notes: this.#notes.value });
      redraw(this.#saved, isSaved && "Saved.");
    };
    return h(".stack", this.#notes, h(".actions", button("Save the notes", save), this.#saved));
  }

  #restartForm() {
    const restart = async () => {
      if (await this.#act({ action: "restart" })) this.restart.open = false;
    };
    return h(
      "details",
      h("summary", "Start a new book"),
      h(
        ".stack",
        h("p", "This wipes every signal and note, for the whole team."),
        button("Wipe the book", restart, ".danger"),
      ),
    );
  }

  #closedNotice({ access, readers, code }) {
    if (access === "lost") return h("p.notice.error", LOST);
    const teammate = readers.length ? listed(readers, "disjunction") : "a teammate";
    return h("p.notice", `Ask ${teammate} to let you in, and tell them your code: `, h("b", code));
  }

  #openNotices({ exposed, requests }) {
    const answer = (label, action, request, style) =>
      button(label, () => this.#act({ action, request }), style, { value: request });
    const asking = ({ id, name, code }) =>
      h(
        ".notice.stack",
        h("p", `${name} asks to read this book. Check with them that their code is `, h("b", code)),
        h(
          ".actions",
          answer("Let them in", "approve", id, ".primary"),
          answer("Decline", "decline", id),
        ),
      );
    return [exposed && h("p.notice.warning", EXPOSED), requests.map(asking)];
  }

  #row(signal) {
    const { gestures } = signal;
    const remove = () => this.#act({ action: "remove", gestures });
    return h(
      "li.book-line",
      h("div", h("b", capitalised(meaningOf(signal))), signalPicture(signal)),
      iconButton("play", `Show “${spelledOut(signal)}”`, () => this.#demonstrate(gestures)),
      iconButton("close", `Remove “${spelledOut(signal)}”`, remove),
    );
  }

  #demonstrate(gestures) {
    this.#model.element.hidden = false;
    this.#model.element.scrollIntoView({ block: "nearest" });
    for (const name of gestures) this.#model.gesture(name, this.gestureMs);
  }
}
