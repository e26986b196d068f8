// The card that explains a showdown and, at the end, gives the result and the ways on.

import { isStill, slideUp } from "../board/motion.js";
import { button, h, link, redraw } from "../kit/dom.js";
import { keepFocus } from "../kit/focus.js";
import { listed } from "../kit/words.js";
import { isInMeeting, meetingCall, meetingNews } from "./meetings.js";
import { ReadyCheck } from "./ready.js";

// The last move is seen, and a late press lands, before the card covers the table.
const LOOK_MS = 700;

const explanation = (view, cast) =>
  h(
    "p.explanation",
    view.showdown.explanation.map((sentence) => h("span", cast.fill(sentence), " ")),
  );

export class Verdict {
  #body = h(".verdict-body", { tabindex: 0, role: "group", "aria-label": "What happened" });
  #ways = h(".ways-on");
  #looking = null;

  constructor(table, game) {
    this.table = table;
    this.game = game;
    this.ready = new ReadyCheck(table);
    this.element = h(
      "section.verdict",
      { hidden: true, "aria-label": "Result", "data-toasts": true },
      this.#body,
      this.ready.element,
      this.#ways,
    );
  }

  draw(news) {
    const { stage, ending, meeting_next } = this.table.status;
    if (stage === "playing") this.#conceal();
    else if (this.element.hidden) this.#reveal(news.some((move) => move.do));
    this.element.classList.toggle("final", Boolean(ending));
    this.ready.element.hidden = Boolean(ending);
    if (stage === "playing") return;
    redraw(this.#body, ending ? this.account(ending) : this.showdown());
    redraw(this.#ways, ending ? this.waysOn() : this.#meeting());
    this.ready.draw(
      meeting_next && isInMeeting(this.table) ? "On to the huddle" : `Next ${this.game.HAND}`,
    );
  }

  #conceal() {
    clearTimeout(this.#looking);
    this.#looking = null;
    this.element.hidden = true;
  }

  #reveal(isAfterMove) {
    const show = () => {
      this.element.hidden = false;
      keepFocus();
      slideUp(this.element);
    };
    // The final result covers the felt, so it waits until the game has finished with it.
    const finale = this.table.status.ending && !isStill() ? this.game.FINALE_MS : 0;
    this.#looking ??= setTimeout(show, isAfterMove ? LOOK_MS + finale : 0);
  }

  showdown() {
    const { view, cast } = this.table;
    return view.showdown && [this.game.showdown(view, cast), explanation(view, cast)];
  }

  /** How the match ended. */
  account(ending) {
    const last = this.showdown();
    return [this.#result(ending), last && [h("h3", `The last ${this.game.HAND}`), last]];
  }

  #result(ending) {
    const { view, cast } = this.table;
    const conceded = ending.conceded_by !== null;
    return [
      h("h2", this.#headline(ending)),
      conceded && h("p", `${cast.sideName(ending.conceded_by)} conceded.`),
      ending.abandoned &&
        !view.showdown &&
        h("p", `An unfinished ${this.game.HAND} does not count.`),
      this.#awaitsAcceptance(ending) &&
        h(
          "p",
          "Too few of its own players saw it through, so it counts only if an organiser accepts it.",
        ),
      ending.stopped_early && h("p", "The players agreed to stop early."),
      this.table.config.duplicate && h("p", this.table.config.duplicate),
      this.game.finalScores(view, ending.scores, cast),
    ];
  }

  #awaitsAcceptance({ abandoned }) {
    const { config, status } = this.table;
    return config.kind === "hosted" && status.lacked_quorum && !abandoned;
  }

  #headline({ abandoned, stopped_early, scores }) {
    const { cast } = this.table;
    if (abandoned) return stopped_early ? "No result" : "The match was abandoned";
    const winners = this.game.winners(scores);
    if (winners.length === scores.length) return "A draw";
    const names = listed(winners.map((side) => cast.sideName(side)));
    if (winners.length > 1) return `${names} tied for first`;
    if (winners[0] !== cast.side) return `${names} won`;
    return cast.teams ? "Your team won!" : "You won!";
  }

  #meeting() {
    return [meetingNews(this.table), meetingCall(this.table)];
  }

  waysOn() {
    const { config, room, isSeated } = this.table;
    const isLeague = config.kind === "hosted";
    const again = room.rematch
      ? link("Join the rematch", room.rematch, ".primary", { "data-heir": true })
      : isSeated && button("Rematch", () => this.#rematch(), ".primary", { "data-heir": true });
    return [
      !isLeague && again,
      link("Replay", config.replay_url),
      link(config.back_label, config.back_url, isLeague ? ".primary" : "", {
        "data-heir": isLeague,
      }),
    ];
  }

  async #rematch() {
    const { table } = this;
    const go = () => table.room.rematch && location.assign(table.room.rematch);
    if ((await table.ask("rematch")).type !== "done") return;
    table.on("room", go);
    go();
  }
}
