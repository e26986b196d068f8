// The strip across the top: where the match has got to, and the way to everything else.

import { h, redraw } from "../kit/dom.js";
import { icon, iconButton } from "../kit/icons.js";
import { bindKeys } from "../kit/keys.js";
import { Chat } from "./chat.js";
import { openKeys, openMenu } from "./menu.js";
import { openPlayers } from "./players.js";

const STAGE_TITLES = { gathering: "Taking seats", huddle: "The huddle" };

export class Bar {
  #heading = h("h1");
  #aside = h("p");
  #line = h("button.icon-button.line", { type: "button" });

  constructor(table, game, notices) {
    this.table = table;
    this.game = game;
    const menu = () => table.status && openMenu(table, game);
    const hint = () => table.tell("hint");
    this.chat = new Chat(table);
    this.chatButton = iconButton("chat", "Chat", () => this.#showChat(this.chat.element.hidden));
    this.chat.element.addEventListener(
      "keydown",
      ({ key }) => key === "Escape" && this.#showChat(false),
    );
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
      notices,
      this.hintButton,
      this.#line,
      this.chatButton,
      this.chat.element,
    );
    this.#showChat(false);
    table.on("chat", ({ team }) => {
      const isUnseen = !team && !this.chatButton.hidden && this.chat.element.hidden;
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
    this.#line.hidden = this.table.isAgainstBots;
    this.chatButton.hidden = isPractice || this.table.isAgainstBots || status.stage === "gathering";
    const isOpen = connection.status === "open";
    const trip = room.seats[this.table.seat]?.trip ?? null;
    redraw(this.#line, icon(isOpen ? "signal" : "offline"));
    this.#line.dataset.trip = isOpen && trip !== null ? `${trip} ms` : "";
    this.chat.draw();
  }

  /** The chat opens within the bar, where neither it nor a phone's keyboard hides the middle. */
  #showChat(isOpen) {
    const hadFocus = this.chat.element.contains(document.activeElement);
    this.chat.element.hidden = !isOpen;
    this.element.classList.toggle("chatting", isOpen);
    this.chatButton.classList.remove("unread");
    this.chatButton.setAttribute("aria-expanded", isOpen);
    redraw(this.chatButton, icon(isOpen ? "close" : "chat"));
    this.chat.showLatest();
    if (isOpen) this.chat.input.focus();
    else if (hadFocus) this.chatButton.focus();
  }
}
