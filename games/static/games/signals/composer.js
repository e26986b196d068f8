// The form in which a new signal is put together.

import { button, h, redraw, select } from "../kit/dom.js";
import { range } from "../kit/words.js";
import { gesturePad, signalPicture } from "./pictures.js";
import { LONGEST_SIGNAL } from "./reader.js";

const MEANINGS = [
  ["winner", "Call Winner"],
  ["loser", "Call Loser"],
  ["collecting", "I am collecting…"],
  ["other", "Something else…"],
];
const NUMBERS = range(12).map((index) => [index + 1, `${index + 1}`]);
const LONGEST_TEXT = 80;

const field = (label, control) => h("label.field", h("b", label), control);

export class Composer {
  #gestures = [];
  #chosen = h(".composed", { role: "status" });
  #meaning = select(MEANINGS, "winner", { onchange: () => this.#draw() });
  #number = select(NUMBERS, 1, {});
  #text = h("input", { maxlength: LONGEST_TEXT, autocomplete: "off" });
  #numberField = field("Number", this.#number);
  #textField = field("In your own words", this.#text);
  #error = h("p.errorlist", { role: "alert" });

  /** `add(signal)` resolves to the reason for a refusal, if there is one. */
  constructor(add) {
    this.add = add;
    this.element = h(
      "form.form",
      { onsubmit: (event) => this.#submit(event) },
      gesturePad((name) => this.#choose([...this.#gestures, name])),
      this.#chosen,
      field("Meaning", this.#meaning),
      this.#numberField,
      this.#textField,
      this.#error,
      h("button.button.primary", "Add to the book"),
    );
    this.#draw();
  }

  #choose(gestures) {
    const isTooLong = gestures.length > LONGEST_SIGNAL;
    if (!isTooLong) this.#gestures = gestures;
    redraw(this.#error, isTooLong && "A signal is one to three gestures.");
    this.#draw();
  }

  #draw() {
    const gestures = this.#gestures;
    const undo = button("Undo", () => this.#choose(this.#gestures.slice(0, -1)));
    const prompt = h("p.help", "Choose one to three gestures, in order.");
    redraw(this.#chosen, gestures.length ? [signalPicture({ gestures }), undo] : prompt);
    this.#numberField.hidden = this.#meaning.value !== "collecting";
    this.#textField.hidden = this.#meaning.value !== "other";
  }

  async #submit(event) {
    event.preventDefault();
    const reason = await this.add({
      gestures: this.#gestures,
      meaning: this.#meaning.value,
      number: Number(this.#number.value),
      text: this.#text.value,
    });
    if (reason) return redraw(this.#error, reason);
    this.#text.value = "";
    this.#choose([]);
  }
}
