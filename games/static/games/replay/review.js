// The best bot's second opinion on the reader's decisions, which the server works out on request.

import { button, h, redraw } from "../kit/dom.js";
import { capitalised, counted, listed } from "../kit/words.js";

const POLL_MS = 1000;
const RETRY_MS = 5000;

export class Review {
  #body = h(".stack");
  #report = { done: 0, total: null, marks: [] };
  #hasFailed = false;

  /** `marks` are known beforehand. A mark with a `label` of its own is worded by the server. */
  constructor({ review_url: url, review_title: title, marks = [] }, reel, game, onChange) {
    this.#report.marks = marks;
    this.url = url;
    this.reel = reel;
    this.game = game;
    this.onChange = onChange;
    this.element = url && h("section.panel.review", h("h2", title ?? "Your decisions"), this.#body);
    if (url) this.#poll();
  }

  markedSteps() {
    return this.#report.marks
      .filter(({ hand }) => hand === this.reel.hand)
      .map(({ frame }) => frame);
  }

  /** What there is to say about the step on show. */
  remark() {
    const { hand, step } = this.reel;
    const mark = this.#report.marks.find((each) => each.hand === hand && each.frame === step);
    return mark && h("span.remark", mark.label ? mark.text : `The best bot says: “${mark.text}”`);
  }

  draw() {
    const { done, total, marks } = this.#report;
    const entry = ({ hand, frame, text, label }) =>
      h(
        "li",
        button(label ?? `${capitalised(this.game.HAND)} ${hand}`, () => this.reel.go(hand, frame)),
        h("span", text),
      );
    const progress = h(
      "label.field",
      this.#hasFailed ? "The review cannot be reached. Trying again…" : "Going over the decisions…",
      h("progress", { value: total && done, max: total }),
    );
    redraw(
      this.#body,
      done !== total && progress,
      this.#notJudged(),
      marks.length > 0 && h("ul.rows", marks.map(entry)),
      done === total && !marks.length && h("p", "The best bot found no clearly better choice."),
    );
  }

  #notJudged() {
    const { by_bot, by_clock } = this.#report;
    const made = [
      by_bot && `${counted(by_bot, "move")} that a bot made for you`,
      by_clock && `${counted(by_clock, "move")} made when your clock ran out`,
    ].filter(Boolean);
    return made.length > 0 && h("p.help", `This leaves out ${listed(made)}.`);
  }

  async #poll() {
    const response = await fetch(this.url).catch(() => null);
    const report = response?.ok && (await response.json().catch(() => null));
    this.#hasFailed = !report;
    if (report) this.#report = report;
    this.onChange();
    if (!report) setTimeout(() => this.#poll(), RETRY_MS);
    else if (report.done < report.total) setTimeout(() => this.#poll(), POLL_MS);
  }
}
