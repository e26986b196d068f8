// The Pass button. Pressed again, it keeps passing until new cards are laid.

import { h, redraw, setAttributes } from "../kit/dom.js";
import { onPress } from "../kit/press.js";

// A renewed pass can sweep the table, so the player first gets a look at what was discarded.
const LOOK_MS = 900;

export class Passing {
  element = h("button.button.pass", { type: "button" });
  /** The laying through which the player keeps passing. */
  #keptFor = null;
  #isSending = false;
  #renewal = null;

  constructor(table) {
    this.table = table;
    onPress(this.element, () => this.press());
  }

  get #laying() {
    return `${this.table.view.round}.${this.table.view.laying}`;
  }

  get #isKept() {
    return this.#keptFor === this.#laying;
  }

  get #mayPass() {
    return this.table.isPlaying && this.table.you.can_pass && !this.#isSending;
  }

  get #isOffered() {
    return this.table.isPlaying && this.table.view.phase === "swapping" && !this.table.you.taken;
  }

  press() {
    if (this.#mayPass && !this.#isKept) this.#pass();
    else this.toggleKeeping();
  }

  toggleKeeping() {
    if (!this.#isOffered) return;
    this.#keptFor = this.#isKept ? null : this.#laying;
    this.draw();
  }

  stop() {
    this.#keptFor = null;
  }

  draw() {
    const { view, seat } = this.table;
    const hasPassed = view.seats[seat].passed || this.#isSending;
    const note = this.#isKept ? "until new cards" : hasPassed && "keep passing?";
    const label = this.#isKept ? "Passing" : hasPassed ? "Passed" : "Pass";
    redraw(this.element, h("b", label), note && h("small", note));
    setAttributes(this.element, {
      "data-meaning": `${label} ${this.#laying}`,
      "aria-pressed": this.#isKept,
      "aria-disabled": !this.#isOffered,
    });
    if (this.#isKept && this.#mayPass) {
      this.#renewal ??= setTimeout(() => this.#pass(), LOOK_MS);
    } else {
      clearTimeout(this.#renewal);
      this.#renewal = null;
    }
  }

  async #pass() {
    this.#isSending = true;
    this.draw();
    await this.table.move({ do: "pass" }).answer;
    this.#isSending = false;
    this.draw();
  }
}
