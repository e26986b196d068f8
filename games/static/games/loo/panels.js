// What Loo shows beside the board: the ledger, the last trick, a flush, and the final reckoning.

import { cardRow } from "../board/cards.js";
import { h } from "../kit/dom.js";
import { counted, signed } from "../kit/words.js";
import { cardRules } from "./words.js";

const figure = (number) => h("td.number", signed(number));

const seatRow = (seat, cast, cells) =>
  h(seat === cast.seat ? "tr.mine" : "tr", h("th", { scope: "row" }, cast.name(seat)), cells);

const heads = (labels) =>
  h(
    "thead",
    h(
      "tr",
      h("th", "Player"),
      labels.map((label) => h("th.number", label)),
    ),
  );

function ledger(view, cast) {
  const lines = [...view.ledger].reverse();
  const labels = lines.map(({ deal }) => (deal ? `Deal ${deal}` : "Last pot"));
  const row = (seat) =>
    seatRow(seat, cast, [
      h("td.number", h("b", signed(view.chips[seat]))),
      lines.map(({ net }) => figure(net[seat])),
    ]);
  return [
    h(
      ".scrolls",
      { tabindex: 0, role: "group", "aria-label": "Chips won and lost" },
      h("table.ledger", heads(["Now", ...labels]), h("tbody", cast.seats.map(row))),
    ),
    h("p.help", `The pot holds ${counted(view.pot, "chip")}.`),
  ];
}

function lastTrick(view, cast) {
  const trick = view.tricks.at(-1);
  if (!trick) return h("p", "No trick has been taken in this deal yet.");
  const play = ({ seat, card }) =>
    h(
      "li",
      cardRow([card], cardRules(view)),
      h(seat === trick.winner ? "b" : "span", cast.who(seat)),
    );
  return [
    h("ol.trick-again", trick.plays.map(play)),
    h("p", `${cast.who(trick.plays[0].seat)} led. ${cast.who(trick.winner)} took the trick.`),
  ];
}

export const LEDGER = { title: "Ledger", key: "l", draw: ledger };
export const LAST_TRICK = { title: "Last trick", key: "t", draw: lastTrick };
export const panels = [LEDGER, LAST_TRICK];

export function showdown(view) {
  const { flush } = view.showdown;
  return flush && cardRow(flush.cards, cardRules(view));
}

export function finalScores(view, chips, cast) {
  const ranked = cast.seats.sort((one, other) => chips[other] - chips[one]);
  const debt = ({ payer, payee, chips: owed }) => {
    const owes = payer === cast.seat ? "owe" : "owes";
    return h("li", `${cast.who(payer)} ${owes} ${counted(owed, "chip")} to ${cast.whom(payee)}.`);
  };
  return [
    h(
      "table.ledger",
      heads(["Chips"]),
      h(
        "tbody",
        ranked.map((seat) => seatRow(seat, cast, figure(chips[seat]))),
      ),
    ),
    view.debts.length > 0 && [h("h3", "Who owes whom"), h("ul.sentences", view.debts.map(debt))],
  ];
}
