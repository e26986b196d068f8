// A ring that runs down round a face, and counts the last seconds.

import { h } from "../kit/dom.js";

const TICK_MS = 200;
/** How many seconds at the end of a clock are counted out. */
export const lastSeconds = ({ of }) => Math.min(8, Math.round(of * 0.4));

export class Clock {
  element = h("span.clock", { hidden: true, "aria-hidden": true });
  #ticker;

  /** @param {{left: number, of: number}} [time] in seconds; nothing stops the clock */
  set(time) {
    clearInterval(this.#ticker);
    this.element.hidden = !time;
    if (!time) return;
    const end = performance.now() + time.left * 1000;
    const tick = () => {
      const left = Math.max(0, (end - performance.now()) / 1000);
      this.element.style.setProperty("--left", left / time.of);
      this.element.dataset.seconds = left <= lastSeconds(time) ? Math.ceil(left) : "";
    };
    tick();
    this.#ticker = setInterval(tick, TICK_MS);
  }
}
