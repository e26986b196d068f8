// Talks a newcomer through the first hand, in the words of the game's own lesson.

import { button, h, redraw } from "../kit/dom.js";
import { recall, remember } from "../kit/memory.js";

export class Coach {
  #advice = h("p", { role: "status" });
  #isDismissed = recall("lesson skipped");

  /** `lesson(table)` gives what to say now, or nothing once the lesson is over. */
  constructor(table, lesson) {
    this.table = table;
    this.lesson = lesson;
    const skip = () => {
      this.#isDismissed = true;
      remember("lesson skipped", true);
      this.draw();
    };
    this.element = h(
      "aside.coach",
      { hidden: true, "aria-label": "Your coach" },
      this.#advice,
      button("Skip", skip, ".quiet", { "aria-label": "Skip the lesson" }),
    );
  }

  draw() {
    const { isSeated, status } = this.table;
    const isWanted = isSeated && !this.#isDismissed && status.stage !== "over";
    const advice = isWanted && this.lesson(this.table);
    this.element.hidden = !advice;
    redraw(this.#advice, advice);
  }
}
