// Tells what has happened to those who are not looking: by screen reader, sound and the tab's title.

import { lastSeconds } from "../board/clock.js";
import { announce, sound, toast } from "../kit/voice.js";
import { gestureLabel } from "../signals/pictures.js";

const STAGE_NEWS = { huddle: "The huddle begins.", playing: "Play begins." };

export class Herald {
  #title = document.title;
  #stage = null;
  #cue = null;
  #warning;
  #lastMove;
  #wasCutOff = false;

  constructor(table, game) {
    this.table = table;
    this.game = game;
    const { cast } = table;
    table.on("chat", ({ seat, text }) => announce(`${cast.name(seat)} says: ${text}`));
    table.on("gesture", ({ seat, name }) => {
      if (seat !== table.seat) announce(`${cast.name(seat)}: ${gestureLabel(name)}`);
    });
    table.on("state", () => this.#watchClock());
  }

  report(news) {
    for (const move of news) this.#reportMove(move);
    this.#reportAbsence();
    this.#reportStage();
    this.#reportCue();
  }

  #reportMove(move) {
    const { view, you, cast, seat } = this.table;
    const told = this.game.narrate(move, view, cast, you);
    if (!told) return;
    if (move.by === "clock" && move.seat === seat) toast(`Time ran out. ${told.text}`);
    else if (told.isShown) toast(told.text);
    else announce(told.text, told);
    if (told.sound) sound(told.sound);
  }

  /** There is no news on rejoining, so a card that the clock played would simply be missing. */
  #reportAbsence() {
    const { connection, you, ownMoves } = this.table;
    const last = you?.last_move;
    if (this.#wasCutOff && last !== this.#lastMove && !ownMoves.has(last)) {
      toast("The table played for you while you were away.");
    }
    this.#lastMove = last;
    this.#wasCutOff = connection.status === "lost";
  }

  #reportStage() {
    const { status, view, cast } = this.table;
    const before = this.#stage;
    this.#stage = status.stage;
    if (before === null || before === status.stage) return;
    if (STAGE_NEWS[status.stage]) return announce(STAGE_NEWS[status.stage]);
    for (const sentence of view.showdown?.explanation ?? []) announce(cast.fill(sentence));
    if (!status.ending || status.ending.abandoned) return;
    sound(this.game.winners(status.ending.scores).includes(cast.side) ? "win" : "lose");
  }

  #reportCue() {
    const { status, view, you, isSeated, isReady, isPlaying } = this.table;
    const isAwaited = isSeated && !isReady && !["playing", "over"].includes(status.stage);
    const cue = isPlaying && you ? this.game.cue(view, you) : null;
    const sign = cue?.title ?? (isAwaited && "Ready?");
    document.title = sign ? `● ${sign} · ${this.#title}` : this.#title;
    if (cue?.text && status.moment !== this.#cue) {
      announce(cue.text);
      sound("turn");
    }
    this.#cue = cue && status.moment;
  }

  #watchClock() {
    const clock = this.table.clockOf(this.table.seat);
    clearTimeout(this.#warning);
    if (!clock || clock.left <= lastSeconds(clock)) return;
    const warn = () => {
      announce(`${lastSeconds(clock)} seconds left.`, { urgent: true });
      sound("turn");
    };
    this.#warning = setTimeout(warn, (clock.left - lastSeconds(clock)) * 1000);
  }
}
