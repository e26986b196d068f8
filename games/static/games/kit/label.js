// A name on one line. If it is too long for its room its letters narrow, rather than shrink or go.

import { h, redraw } from "./dom.js";

export class Label {
  #words = h("span");

  constructor(classes) {
    this.element = h(`span.label${classes}`, this.#words);
    const observer = new ResizeObserver(() => this.#fit());
    observer.observe(this.element);
    observer.observe(this.#words);
  }

  set(...content) {
    redraw(this.#words, content);
  }

  #fit() {
    const share = this.element.clientWidth / this.#words.offsetWidth;
    this.#words.style.transform = share < 1 ? `scaleX(${share})` : "";
  }
}
