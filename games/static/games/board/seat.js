// One player at the table: face, name, connection and clock. A game adds its own details.

import { h, redraw, unseen } from "../kit/dom.js";
import { Label } from "../kit/label.js";
import { Clock } from "./clock.js";
import { Face } from "./face.js";

const SPEECH_MS = 2600;

export class Seat {
  clock = new Clock();
  /** A line under the name, and marks that lie over the face, for the game to fill. */
  details = h(".seat-details");
  marks = h(".seat-marks");
  #name = new Label(".seat-name");
  #away = h("span.seat-away");
  #trip = h(".seat-trip");
  #speech;

  constructor(number) {
    this.face = new Face(number);
    this.portrait = h(
      ".seat-portrait",
      this.clock.element,
      this.face.element,
      this.#away,
      this.marks,
    );
    this.element = h(
      ".seat",
      { role: "group", "data-seat": number },
      this.portrait,
      h(".seat-plate", this.#name.element, this.details, this.#trip),
    );
  }

  /** `trip` is the round trip in milliseconds, where the table shows it. */
  setPlayer({ name, face, isBot = false, isAway = false, trip = null }) {
    this.element.setAttribute("aria-label", name);
    this.element.classList.toggle("away", isAway);
    this.face.set(face, isBot);
    this.#name.set(name, isBot && unseen(", a bot"));
    redraw(this.#away, isAway && "Away");
    redraw(this.#trip, trip !== null && [unseen("Round trip: "), `${trip} ms`]);
  }

  /** A speech bubble, for the eye alone. */
  say(words, milliseconds = SPEECH_MS) {
    const bubble = h("span.bubble", { "aria-hidden": true }, words);
    this.#speech?.remove();
    this.#speech = bubble;
    this.element.append(bubble);
    setTimeout(() => bubble.remove(), milliseconds);
  }
}
