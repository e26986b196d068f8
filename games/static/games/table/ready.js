// The ready check with which a table leaves its gathering, huddle or showdown.

import { Clock } from "../board/clock.js";
import { button, h, redraw } from "../kit/dom.js";
import { listed } from "../kit/words.js";

const MOST_NAMED = 3;

export class ReadyCheck {
  #awaited = h("p.help", { role: "status" });

  #clock = new Clock();

  constructor(table) {
    this.table = table;
    const toggle = () => table.ask("ready", { stage: table.status.stage, ready: !table.isReady });
    this.button = button("", toggle, "", { "data-heir": true });
    this.element = h(".ready-check", this.#clock.element, this.#awaited, this.button);
  }

  draw(label) {
    const { isSeated, isReady, seat } = this.table;
    this.button.hidden = !isSeated || this.table.isBot(seat);
    this.button.classList.toggle("primary", !isReady);
    redraw(this.button, isReady ? "Wait, not yet" : label);
    const clock = this.table.clockOf(seat);
    this.#clock.set(clock);
    redraw(this.#awaited, clock ? "Others are waiting." : this.#waitingFor());
  }

  #waitingFor() {
    const { cast, status, seat: mine } = this.table;
    const late = cast.seats.filter((seat) => seat !== mine && !status.ready.includes(seat));
    const empty = late.filter((seat) => !cast.names[seat]).length;
    if (empty) return empty === 1 ? "One seat is still empty." : `${empty} seats are still empty.`;
    if (late.length > MOST_NAMED) return `Waiting for ${late.length} players.`;
    return late.length > 0 && `Waiting for ${listed(late.map((seat) => cast.name(seat)))}.`;
  }
}
