// Playing Loo: presses become moves, and choices made early wait for the player's turn.

import { suitName } from "../art/cards.js";
import { cardIn } from "../board/cards.js";
import { shake } from "../board/motion.js";
import { openPanel } from "../board/panel.js";
import { button, redraw, setAttributes } from "../kit/dom.js";
import { keepFocus } from "../kit/focus.js";
import { bindKeys } from "../kit/keys.js";
import { onPress, pressByKey } from "../kit/press.js";
import { settings } from "../kit/settings.js";
import { refuse } from "../kit/voice.js";
import { counted } from "../kit/words.js";
import { Choices } from "./choices.js";
import { LAST_TRICK, LEDGER } from "./panels.js";
import { waitingFor } from "./words.js";

// Long enough to see the last card played before a forced one follows it, or clears the trick.
const FORCED_PLAY_MS = 900;

export class Controls {
  #choices = null;
  /** The move on its way to the server. */
  #sent = null;
  #suggestion = null;
  #forcing;

  constructor(board, table) {
    this.board = board;
    this.table = table;
    this.buttons = {
      stand: button("Stand", () => this.#declare("stand"), "", { "data-heir": true }),
      fold: button("Fold", () => this.#declare("fold"), ".fold"),
      exchange: button("", () => this.#settleDiscards(), "", {
        "data-heir": true,
        "data-meaning": "exchange",
      }),
      civil: button("Lead the ace: “Pam, be civil”", () => this.#leadCivilly(), ".brass"),
      trick: button(LAST_TRICK.title, () => openPanel(table, LAST_TRICK), ".ghost"),
      ledger: button(LEDGER.title, () => openPanel(table, LEDGER), ".ghost"),
    };
    board.actions.append(...Object.values(this.buttons));
    for (const slot of board.hand) onPress(slot, () => this.#press(slot));
    bindKeys("12345", "Play a card, or mark it to exchange", (n) =>
      pressByKey(board.hand[n], () => this.#press(board.hand[n])),
    );
    bindKeys("s", "Stand", () => this.#declare("stand"));
    bindKeys("f", "Fold", () => this.#declare("fold"));
    bindKeys("x", "Exchange the marked cards", () => this.#settleDiscards());
    bindKeys("c", "Lead the ace with “Pam, be civil”", () => this.#leadCivilly());
  }

  draw() {
    const { view } = this.table;
    if (view.deal !== this.#choices?.deal) this.#choices = new Choices(view.deal);
    this.#playChoice();
    this.#drawHand();
    this.#drawButtons();
    redraw(this.board.prompt, this.#prompt());
    this.board.element.classList.toggle("your-turn", Boolean(this.#task));
    keepFocus();
  }

  suggest(move) {
    this.#suggestion = { move, moment: this.table.status.moment };
    if (move.do === "exchange") this.#choices.change({ discards: move.cards });
    this.draw();
  }

  /** What the player has to do now, if anything. */
  get #task() {
    return this.table.isPlaying && !this.#sent ? this.table.you.action : null;
  }

  get #place() {
    return this.table.view.seats[this.table.seat];
  }

  get #mayDeclare() {
    return this.table.view.phase === "declaring" && this.#place.status === "undecided";
  }

  get #willStand() {
    return this.#choices.declaration === "stand" || this.#sent?.do === "stand";
  }

  get #mayExchange() {
    const { status, exchanged } = this.#place;
    const isEarlyEnough = ["declaring", "exchanging"].includes(this.table.view.phase);
    return isEarlyEnough && status !== "folded" && exchanged === null;
  }

  get #suggested() {
    return this.#suggestion?.moment === this.table.status.moment ? this.#suggestion.move : {};
  }

  #declare(choice) {
    if (!this.#mayDeclare) return;
    this.#choices.declare(choice);
    this.draw();
  }

  #settleDiscards() {
    if (!this.#mayExchange) return;
    if (this.#mayDeclare && !this.#willStand) return refuse("Stand first, and then exchange.");
    this.#choices.change({ isSettled: !this.#choices.isSettled });
    this.draw();
  }

  #leadCivilly() {
    const card = this.table.you.civil;
    if (card && this.#task) this.#send({ do: "play", card, civil: true });
    this.draw();
  }

  #press(slot) {
    const card = cardIn(slot);
    if (!card || this.#sent || !this.table.isPlaying) return;
    const reason = this.#mayExchange ? null : this.#whyNot(card);
    if (reason) {
      shake(slot);
      return refuse(reason);
    }
    if (this.#mayExchange) this.#choices.mark(card);
    else this.#send({ do: "play", card });
    this.draw();
  }

  #whyNot(card) {
    if (this.#place.status === "folded") return "You have folded.";
    return this.#task === "play" ? this.table.you.refusals[card] : "It is not your turn.";
  }

  /** Makes the move that the player has already decided on, or has no say in. */
  #playChoice() {
    const task = this.#task;
    const { legal, civil } = this.table.you;
    clearTimeout(this.#forcing);
    if (task === "declare" && this.#choices.declaration) {
      this.#send({ do: this.#choices.declaration });
      this.#choices.change({ declaration: null });
    } else if (task === "exchange" && this.#choices.isSettled) {
      this.#send({ do: "exchange", cards: this.#choices.discards });
      this.#choices.change({ isSettled: false });
    } else if (task === "play" && settings.playForced && legal.length === 1 && !civil) {
      const slot = this.board.hand.find((held) => cardIn(held) === legal[0]);
      this.#forcing = setTimeout(() => this.#press(slot), FORCED_PLAY_MS);
    }
  }

  async #send(move) {
    this.#sent = move;
    await this.table.move(move).answer;
    this.#sent = null;
    this.draw();
  }

  #drawHand() {
    const isChoosing = this.#task === "play";
    const first = this.table.you.hand.find((card) => this.table.you.legal.includes(card));
    for (const slot of this.board.hand) {
      const card = cardIn(slot);
      const isLegal = this.table.you.legal.includes(card);
      setAttributes(slot, {
        "data-meaning": `${this.#mayExchange ? "mark" : "play"} ${card}`,
        "data-heir": card === (first ?? this.table.you.hand[0]),
        "aria-pressed": this.#mayExchange ? this.#choices.discards.includes(card) : null,
        "data-legal": isChoosing && isLegal,
        "data-barred": (isChoosing && !isLegal) || this.#place.status === "folded",
        "aria-description": isChoosing ? this.table.you.refusals[card] : null,
        "data-sent": this.#sent?.card === card,
        "data-suggested": this.#suggested.card === card,
      });
    }
  }

  #drawButtons() {
    const { view, you } = this.table;
    const count = this.#choices.discards.length;
    const isExchanging = this.#mayExchange && !this.#mayDeclare;
    const isCivil = Boolean(you.civil && this.#task);
    const isIdle = !this.#mayDeclare && !isExchanging && !isCivil;
    const choice = (name, isShown, isChosen) =>
      setAttributes(this.buttons[name], {
        hidden: !isShown,
        "aria-pressed": this.#task ? null : isChosen || this.#sent?.do === name,
        "data-suggested": this.#suggested.do === name,
      });
    choice("stand", this.#mayDeclare, this.#choices.declaration === "stand");
    choice("fold", this.#mayDeclare, this.#choices.declaration === "fold");
    choice("exchange", isExchanging, this.#choices.isSettled);
    redraw(this.buttons.exchange, count ? `Exchange ${counted(count, "card")}` : "Keep all five");
    this.buttons.civil.hidden = !isCivil;
    this.buttons.trick.hidden = !isIdle || !view.tricks.length;
    this.buttons.ledger.hidden = !isIdle;
  }

  #prompt() {
    const { view, cast } = this.table;
    const [lead] = view.trick.plays;
    if (this.#task === "declare") return "Your turn: stand or fold?";
    if (this.#task === "exchange") return "Tap any cards to exchange";
    if (this.#task && !lead) return "Your lead";
    if (this.#task) {
      const led = lead.card === view.pam ? "Pam was" : `${suitName(lead.card[1])} were`;
      return `Your turn: ${led} led${view.trick.civil ? ". Pam, be civil!" : ""}`;
    }
    if (this.#sent) return "";
    if (this.#mayExchange && this.#choices.isSettled) {
      const count = this.#choices.discards.length;
      const plan = count ? `exchange ${counted(count, "card")}` : "keep all five";
      return `${waitingFor(view, cast)}. You will ${plan}.`;
    }
    const isOpen = this.#mayDeclare
      ? !this.#choices.declaration
      : this.#mayExchange && !this.#choices.isSettled;
    return `${waitingFor(view, cast)}${isOpen && this.table.isPlaying ? ". You can choose now." : ""}`;
  }
}
