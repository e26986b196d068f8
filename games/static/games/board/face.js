// A player's face, which makes gestures one after another so that none is missed.

import { face, showGesture } from "../art/faces.js";
import { h } from "../kit/dom.js";

const REST_MS = 90;
// With others waiting a gesture is cut short, so that a face never falls far behind its player.
const HURRIED = 0.6;
// Enough for two signals. Beyond that someone is drumming on the keys.
const MOST_WAITING = 6;

export class Face {
  element = h("span.face");
  #waiting = [];
  #isBusy = false;
  isBot = null;

  constructor(character) {
    this.set(character, false);
  }

  /** `character` is a face's code, or a stock character's number. */
  set(character, isBot) {
    if (character === this.character && isBot === this.isBot) return;
    this.character = character;
    this.isBot = isBot;
    this.element.replaceChildren(face(this.character, { bot: isBot }));
  }

  gesture(name, milliseconds) {
    this.#waiting = [...this.#waiting, { name, milliseconds }].slice(-MOST_WAITING);
    if (!this.#isBusy) this.#next();
  }

  #next() {
    const gesture = this.#waiting.shift();
    this.#isBusy = Boolean(gesture);
    if (!gesture) return;
    const length = gesture.milliseconds * Math.max(HURRIED ** this.#waiting.length, 0.3);
    showGesture(this.element.firstChild, gesture.name, length);
    setTimeout(() => this.#next(), length + REST_MS);
  }
}
