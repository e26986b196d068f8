// Talks a newcomer through the first hand, in the words of the game's own lesson.

import { button, h, redraw, setAttributes } from "../kit/dom.js";
import { recall, remember } from "../kit/memory.js";

const FAREWELL =
  "The lesson is over: from here the cards are shuffled, and you are on your own. The bulb gives hints.";

export class Coach {
  #advice = h("p", { role: "status" });
  #isDismissed = recall("lesson skipped");

  /** `lesson(table)` gives what to say now in the first hand, and `handOf(view)` counts the hands. */
  constructor(table, { lesson, handOf }) {
    this.table = table;
    this.lesson = lesson;
    this.handOf = handOf;
    this.button = button("", () => this.#dismiss(), ".quiet");
    this.element = h(
      "aside.coach",
      { hidden: true, "aria-label": "Your coach" },
      this.#advice,
      this.button,
    );
  }

  draw() {
    const { isSeated, status, view } = this.table;
    const hand = this.handOf(view);
    const isOver = hand > 1;
    const isWanted = isSeated && !this.#isDismissed && status.stage !== "over" && hand <= 2;
    const advice = isWanted && (isOver ? FAREWELL : this.lesson(this.table));
    this.element.hidden = !advice;
    redraw(this.#advice, advice);
    redraw(this.button, isOver ? "Got it" : "Skip");
    setAttributes(this.button, { "aria-label": isOver ? null : "Skip the lesson" });
  }

  #dismiss() {
    this.#isDismissed = true;
    remember("lesson skipped", true);
    this.draw();
  }
}
