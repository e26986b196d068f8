// The strip across the top: where the match has got to, and the way to everything else.

import { h, redraw } from "../kit/dom.js";
import { icon, iconButton } from "../kit/icons.js";
import { bindKeys } from "../kit/keys.js";
import { openSheet } from "../kit/sheet.js";
import { Chat } from "./chat.js";
import { openKeys, openMenu } from "./menu.js";
import { openPlayers } from "./players.js";

const STAGE_TITLES = { gathering: "Taking seats", huddle: "The huddle" };

export class Bar {
  #heading = h("h1");
  #aside = h("p");
  #line = h("button.icon-button.line", { type: "button" });

  constructor(table, game) {
    this.table = table;
    this.game = game;
    const menu = () => table.status && openMenu(table, game);
    const hint = () => table.tell("hint");
    this.chat = new Chat(table);
    this.chatButton = iconButton("chat", "Chat", () => this.#openChat());
    this.hintButton = iconButton("hint", "Hint", hint);
    this.chatButton.hidden = this.hintButton.hidden = true;
    this.#heading.textContent = table.config.game_name;
    this.#line.append(icon("offline"));
    this.#line.setAttribute("aria-label", "Players and connections");
    this.#line.addEventListener("click", () => table.status && openPlayers(table));
    this.element = h(
      "header.bar",
      iconButton("menu", "Table menu", menu),
      h(".bar-title", this.#heading, this.#aside),
      this.hintButton,
      this.chatButton,
      this.#line,
    );
    table.on("chat", ({ team }) => {
      const isUnseen = !team && !this.chatButton.hidden && !this.chat.element.offsetParent;
      if (isUnseen) this.chatButton.classList.add("unread");
    });
    bindKeys("m", "Table menu", menu);
    bindKeys("?", "This list", openKeys);
    if (table.config.kind === "practice") bindKeys("q", "Hint", hint);
  }

  draw() {
    const { config, status, view, isSeated, connection, room } = this.table;
    const { title, aside } = this.game.progress(view);
    const isPractice = config.kind === "practice";
    const asides = [!isSeated && "Watching", (status.stage !== "over" && aside) || config.title];
    redraw(this.#heading, STAGE_TITLES[status.stage] ?? title);
    redraw(this.#aside, asides.filter(Boolean).join(" · "));
    this.hintButton.hidden = !isPractice || !isSeated || status.stage !== "playing";
    this.chatButton.hidden = isPractice || status.stage === "gathering";
    const isOpen = connection.status === "open";
    const trip = room.seats[this.table.seat]?.trip ?? null;
    redraw(this.#line, icon(isOpen ? "signal" : "offline"));
    this.#line.dataset.trip = isOpen && trip !== null ? `${trip} ms` : "";
    this.chat.draw();
  }

  #openChat() {
    this.chatButton.classList.remove("unread");
    openSheet("Table chat", this.chat.element);
    this.chat.showLatest();
  }
}
