// A button for a call, which ends the round: so it takes a hold, or two presses, and never a slip.

import { h } from "../kit/dom.js";
import { onPress } from "../kit/press.js";
import { announce } from "../kit/voice.js";

const HOLD_MS = 450;
const ARMED_MS = 2500;
// A second touch sooner than this is a tremor.
const BOUNCE_MS = 110;

export class CallButton {
  #armedAt = null;
  #holding;
  #lapsing;

  /** `mayCall()` is asked at each press, and says why not if the answer is no. */
  constructor(label, { mayCall, call }) {
    this.label = label;
    this.mayCall = mayCall;
    this.call = call;
    this.note = h("small");
    this.element = h(
      "button.button.call",
      { type: "button", "data-meaning": label, "data-repeats": true },
      h("b", label),
      this.note,
    );
    this.element.style.setProperty("--hold", `${HOLD_MS}ms`);
    onPress(this.element, (event) => this.press(event));
    for (const end of ["pointerup", "pointerleave", "pointercancel"]) {
      this.element.addEventListener(end, () => this.#letGo());
    }
    this.element.addEventListener("contextmenu", (event) => event.preventDefault());
    this.disarm();
  }

  press(event) {
    if (!this.mayCall()) return;
    if (this.#armedAt === null) this.#arm();
    else if (performance.now() - this.#armedAt > BOUNCE_MS) return this.#fire();
    if (event?.type !== "pointerdown") return;
    // A finger keeps its pointer unless released, and sliding off should stop the hold.
    this.element.releasePointerCapture(event.pointerId);
    this.#letGo();
    this.element.classList.add("held");
    // On a busy phone the timer may outrun a finger that has lifted. Input is heard before a frame.
    const fireIfHeld = () => this.element.classList.contains("held") && this.#fire();
    this.#holding = setTimeout(() => requestAnimationFrame(fireIfHeld), HOLD_MS);
  }

  disarm() {
    this.#letGo();
    clearTimeout(this.#lapsing);
    this.#armedAt = null;
    this.element.classList.remove("armed");
    this.note.textContent = "hold to call";
  }

  #arm() {
    this.#armedAt = performance.now();
    this.#lapsing = setTimeout(() => this.disarm(), ARMED_MS);
    this.element.classList.add("armed");
    this.note.textContent = "press again";
    announce(`Press again to call ${this.label}`, { urgent: true });
  }

  #letGo() {
    clearTimeout(this.#holding);
    this.element.classList.remove("held");
  }

  #fire() {
    this.disarm();
    this.call();
  }
}
