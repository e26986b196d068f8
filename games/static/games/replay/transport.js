// The replay's buttons, slider and keys.

import { h, redraw, setAttributes } from "../kit/dom.js";
import { icon, iconButton } from "../kit/icons.js";
import { bindKeys } from "../kit/keys.js";

const STEP_MS = 1100;

export class Transport {
  #marks = h(".step-marks");
  #playing = null;

  constructor(reel) {
    this.reel = reel;
    const byHand = (act) => () => {
      this.#setPlaying(false);
      act();
    };
    const control = (name, label, key, act) => {
      bindKeys([key], label, byHand(act), { repeats: true });
      return iconButton(name, label, byHand(act));
    };
    const oninput = byHand(() => reel.go(reel.hand, this.slider.valueAsNumber));
    this.slider = h("input", { type: "range", min: 0, "aria-label": "Step", oninput });
    this.toggle = iconButton("play", "Play", () => this.#setPlaying(!this.#playing));
    bindKeys("p", "Play or pause", () => this.#setPlaying(!this.#playing));
    this.element = h(
      ".transport",
      h(".slider", this.#marks, this.slider),
      control("first", "To the shuffle", "Home", () => reel.go(reel.hand - (reel.step ? 0 : 1), 0)),
      control("previous", "Step back", "ArrowLeft", () => reel.previous()),
      this.toggle,
      control("next", "Step forward", "ArrowRight", () => reel.next()),
      control("last", "To the showdown", "End", () => this.#toShowdown()),
    );
  }

  draw(markedSteps) {
    const { step, frames, isAtEnd } = this.reel;
    const last = frames.length - 1;
    setAttributes(this.slider, { max: last, "aria-valuetext": `${step + 1} of ${last + 1}` });
    this.slider.value = step;
    const mark = (marked) => {
      const element = h("span");
      element.style.left = `${(100 * marked) / last}%`;
      return element;
    };
    redraw(this.#marks, markedSteps.map(mark));
    if (isAtEnd) this.#setPlaying(false);
  }

  #toShowdown() {
    const { hand, step, frames } = this.reel;
    this.reel.go(step === frames.length - 1 ? hand + 1 : hand, Infinity);
  }

  #setPlaying(isPlaying) {
    const label = isPlaying ? "Pause" : "Play";
    clearInterval(this.#playing);
    this.#playing = isPlaying ? setInterval(() => this.reel.next(), STEP_MS) : null;
    setAttributes(this.toggle, { "aria-label": label, title: label });
    redraw(this.toggle, icon(label.toLowerCase()));
    if (isPlaying && this.reel.isAtEnd) this.reel.go(1, 0);
    else if (isPlaying) this.reel.next();
  }
}
