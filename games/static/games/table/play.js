// The match itself: a game's board and controls, with the table's people, clocks and verdicts.

import { openPanel } from "../board/panel.js";
import { h } from "../kit/dom.js";
import { bindKeys } from "../kit/keys.js";
import { measure } from "../kit/measure.js";
import { announce, showNote, toast } from "../kit/voice.js";
import { Verdict } from "./verdict.js";

export class Play {
  element = h(".play");

  constructor(table, game, verdict = new Verdict(table, game)) {
    this.table = table;
    this.game = game;
    this.verdict = verdict;
  }

  draw(news) {
    const { status, view, you } = this.table;
    if (!this.board) this.#setUp();
    this.element.classList.toggle("paused", status.paused_by !== null);
    this.#drawPlayers();
    this.board.show(view, you, news);
    this.controls?.draw(news);
    this.verdict.draw(news);
  }

  /** Waits for the first drawing, since a board measures the room that it is given. */
  #setUp() {
    const { table, game } = this;
    const board = new game.Board(this.element, table.cast);
    this.board = board;
    this.controls = table.isSeated ? new game.Controls(board, table) : null;
    this.element.append(this.verdict.element);
    measure(board.dock, "dock", this.element);

    table.on("chat", (message) => message.team || this.#showChat(message));
    table.on("gesture", ({ seat, name }) => {
      if (this.element.isConnected) board.seats[seat].face.gesture(name, table.config.gesture_ms);
    });
    table.on("hint", ({ move, reason }) => {
      toast(table.cast.fill(reason));
      if (move) this.controls.suggest(move);
    });
    bindKeys("v", "Read the table aloud, with a screen reader", () =>
      announce(game.describe(table.view, table.you, table.cast), { urgent: true }),
    );
    for (const panel of game.panels)
      bindKeys(panel.key, panel.title, () => openPanel(table, panel));
  }

  /** During a hand, a bubble at its speaker would hide a card or a signal. */
  #showChat({ seat, text }) {
    const { status, cast } = this.table;
    if (status.stage === "playing") showNote(`${cast.nickname(seat)}: ${text}`, ".talk");
    else this.board.seats[seat].say(text, 5000);
  }

  #drawPlayers() {
    const { table } = this;
    this.board.seats.forEach((seat, number) => {
      const { present, trip } = table.room.seats[number];
      const isBot = table.isBot(number);
      seat.setPlayer({
        name: table.cast.nickname(number),
        face: table.cast.face(number),
        isBot,
        isAway: !present && !isBot && table.status.stage !== "over",
        trip: isBot || table.isAgainstBots ? null : trip,
      });
      seat.clock.set(table.clockOf(number));
    });
  }
}
