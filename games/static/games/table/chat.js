// Talk at the table, or within a team's huddle. It is kept nowhere but on this page.

import { h } from "../kit/dom.js";

const LONGEST = 300;
const MOST_LINES = 100;

export class Chat {
  #lines = h(".chat-lines", { tabindex: 0, role: "group", "aria-label": "Messages" });
  #closed = h("p.help");

  constructor(table, { team = false } = {}) {
    this.table = table;
    this.team = team;
    const label = team ? "Message to your team" : "Message to the table";
    this.input = h("input", {
      "aria-label": label,
      placeholder: label,
      maxlength: LONGEST,
      autocomplete: "off",
      enterkeyhint: "send",
    });
    this.form = h(
      "form.one-line",
      { onsubmit: (event) => this.#send(event) },
      this.input,
      h("button.button", "Send"),
    );
    this.element = h(".chat", this.#lines, this.form, this.#closed);
    table.on("chat", (message) => Boolean(message.team) === team && this.#add(message));
  }

  draw() {
    const { isSeated, status } = this.table;
    const isOpen = isSeated && (this.team || status.chat_open);
    this.form.hidden = !isOpen;
    this.#closed.hidden = isOpen;
    this.#closed.textContent = isSeated
      ? "There is no talking during a round."
      : "Only the players can talk.";
  }

  showLatest() {
    this.#lines.scrollTop = this.#lines.scrollHeight;
  }

  #add({ seat, text, unheard = [] }) {
    const { cast, room } = this.table;
    const missed = (other) => {
      const why = room.seats[other].present ? "has not been let into the book" : "is away";
      return [h("br"), h("span.help", `Not sent to ${cast.name(other)}, who ${why}.`)];
    };
    this.#lines.append(h("p", h("b", cast.name(seat)), " ", text, unheard.map(missed)));
    if (this.#lines.children.length > MOST_LINES) this.#lines.firstChild.remove();
    this.showLatest();
  }

  async #send(event) {
    event.preventDefault();
    const text = this.input.value.trim();
    if (!text) return;
    this.input.value = "";
    const answer = await this.table.ask("chat", { text, team: this.team });
    if (answer.type === "refused") this.input.value ||= text;
  }
}
