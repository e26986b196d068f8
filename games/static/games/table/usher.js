// Asks a league table's host what can be done about the absent, and where to go next.

import { button, h, redraw } from "../kit/dom.js";
import { refuse } from "../kit/voice.js";

const OFTEN_MS = 3000;
// In play there is seldom news, but the host likes to know that its people are still there.
const SELDOM_MS = 20_000;

export class Usher {
  #lines = h(".stack", { role: "status" });
  #actions = h(".actions");
  #askedAt = -SELDOM_MS;
  #timer;

  constructor(table) {
    this.table = table;
    this.element = h(".panel.usher", { hidden: true }, this.#lines, this.#actions);
    this.#timer = setInterval(() => this.#askIfDue(), OFTEN_MS / 6);
  }

  get #isInPlay() {
    const { status, connection } = this.table;
    return !connection.hasGivenUp && !["gathering", "over"].includes(status?.stage);
  }

  async #askIfDue() {
    if (performance.now() - this.#askedAt < (this.#isInPlay ? SELDOM_MS : OFTEN_MS)) return;
    // The seat is open elsewhere, and this page must not take it back by following.
    if (this.table.connection.status === "replaced") return;
    if (!this.table.status && !this.table.connection.hasGivenUp) return;
    this.#askedAt = performance.now();
    const word = await this.#fetch();
    if (!word) return;
    if (word.is_last) clearInterval(this.#timer);
    if (word.go) this.#go(word.go);
    else this.#show(word);
  }

  async #act(fields) {
    const headers = { "X-CSRFToken": this.table.config.usher.csrf_token };
    const answer = await this.#fetch({
      method: "POST",
      headers,
      body: new URLSearchParams(fields),
    });
    if (!answer) refuse("That did not get through. Try again.");
    else if (answer.refusal) refuse(answer.refusal);
    else if (answer.go) this.#go(answer.go);
    this.#askedAt = -SELDOM_MS;
  }

  /** Null if there is no answer. A match that is no more sends everyone back where they came from. */
  async #fetch(options) {
    const { usher, back_url } = this.table.config;
    try {
      const response = await fetch(usher.url, options);
      return response.status === 404 ? { go: back_url } : await response.json();
    } catch {
      return null;
    }
  }

  #go(url) {
    clearInterval(this.#timer);
    location.replace(url);
  }

  #show({ lines, actions }) {
    const offer = ({ label, send }) =>
      button(label, () => this.#act(send), send.do === "claim" ? ".primary" : "", {
        value: JSON.stringify(send),
      });
    redraw(
      this.#lines,
      lines.map((line) => h("p", line)),
    );
    redraw(this.#actions, actions.map(offer));
    this.element.hidden = !lines.length && !actions.length;
  }
}
