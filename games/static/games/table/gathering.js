// Before the match: choosing seats and teams, inviting people, adding bots, and getting ready.

import { button, h, redraw } from "../kit/dom.js";
import { iconButton } from "../kit/icons.js";
import { range } from "../kit/words.js";
import { levelChoice, levelName, mayReplace, seatBot } from "./bots.js";
import { Chat } from "./chat.js";
import { claimActions } from "./claims.js";
import { invitation } from "./invitation.js";
import { playerRow } from "./players.js";
import { ReadyCheck } from "./ready.js";
import { renaming } from "./renaming.js";
import { houseRules } from "./rules.js";

export class Gathering {
  #seats = h(".stack");

  constructor(table) {
    const { config } = table;
    this.table = table;
    this.isOpenTable = config.kind !== "hosted";
    this.chat = new Chat(table);
    this.ready = new ReadyCheck(table);
    const fill = () => this.#vacancies().map((seat) => seatBot(table, seat));
    const sit = () => table.ask("sit", { seat: this.#freeSeat() });
    this.fillButton = button("Fill empty seats with bots", fill);
    this.sitButton = button("Take a seat", sit, ".primary", { "data-heir": true });
    this.ready.element.append(this.sitButton);
    this.element = h(
      ".lounge",
      h(
        ".lounge-panels",
        h(
          ".stack",
          table.usher?.element,
          h("section.panel", h("h2", config.title), this.fillButton, this.#seats),
        ),
        h(
          ".stack",
          config.invitation && invitation(config.invitation),
          h("section.panel", h("h2", "Chat"), this.chat.element),
          h("section.panel", h("h2", "House rules"), houseRules(config)),
        ),
      ),
      this.ready.element,
    );
  }

  draw() {
    const { cast } = this.table;
    const list = (seats) =>
      h(
        "ul.rows",
        seats.map((seat) => this.#row(seat)),
      );
    const team = (side) => h("div", h("h3", cast.teamName(side)), list(cast.seatsOf(side)));
    redraw(
      this.#seats,
      cast.teams ? range(cast.teams).map(team) : list(cast.seats),
      this.#standingUp(),
    );
    this.fillButton.hidden = !this.#vacancies().length;
    this.sitButton.hidden = this.table.isSeated || this.#freeSeat() === undefined;
    this.chat.draw();
    this.ready.draw("I’m ready");
  }

  #isEmpty(seat) {
    return !this.table.cast.names[seat];
  }

  /** A newcomer may displace a bot. Someone who has a seat must remove it first. */
  #isFree(seat) {
    const { table } = this;
    return this.isOpenTable && (this.#isEmpty(seat) || (table.isBot(seat) && !table.isSeated));
  }

  #freeSeat() {
    const free = this.table.cast.seats.filter((seat) => this.#isFree(seat));
    return free.find((seat) => this.#isEmpty(seat)) ?? free[0];
  }

  #vacancies() {
    const { table } = this;
    return table.cast.seats.filter((seat) => this.#isEmpty(seat) && mayReplace(table, seat));
  }

  #row(seat) {
    return playerRow(this.table, seat, {
      note: this.#note(seat),
      actions: this.#actions(seat),
    });
  }

  #note(seat) {
    const { status, room } = this.table;
    if (this.#isEmpty(seat)) return null;
    if (this.table.isBot(seat)) return this.table.isSeated ? null : levelName(status.bots[seat]);
    if (status.ready.includes(seat)) return h("span.badge.good", "✓ Ready");
    return room.seats[seat].present ? "Not ready yet" : "Not here yet";
  }

  #actions(seat) {
    const { table } = this;
    const isBot = table.isBot(seat);
    const isKept = table.room.seats[seat].kept && seat !== table.seat;
    const mayArrange = (table.isSeated && !isKept) || table.room.steward;
    const remove = () => table.ask("back", { seat });
    return [
      this.#isFree(seat) && button("Sit here", () => table.ask("sit", { seat })),
      renaming(table, seat),
      !table.room.seats[seat].present && claimActions(table, seat),
      mayReplace(table, seat) && button("Add a bot", () => seatBot(table, seat)),
      isBot && mayArrange && levelChoice(table, seat),
      isBot && mayArrange && iconButton("close", `Remove the bot in seat ${seat + 1}`, remove),
    ];
  }

  #standingUp() {
    const leave = () => this.table.ask("sit", { seat: null });
    return this.isOpenTable && this.table.isSeated && button("Give up my seat", leave, ".quiet");
  }
}
