// Loo in words.

import { cardName, suitName } from "../art/cards.js";
import { namesOf } from "../board/cards.js";
import { counted, signed } from "../kit/words.js";

// A rough guess at a deal's length: some moves for each seat, and a look at the showdown.
const SECONDS_PER_SEAT = 12;
const SECONDS_PER_SHOWDOWN = 10;

const TASKS = {
  declare: "stand or fold",
  exchange: "choose cards to exchange",
  play: "play a card",
};

export const cardRules = (view) => ({ pam: view.pam });

/** "the ten of clubs", but plain "Pam". */
export function theCard(code, view) {
  return code === view.pam ? "Pam" : `the ${cardName(code, cardRules(view))}`;
}

export function progress({ deal, deals, seats, showdown }) {
  if (!deal) return { title: "Loo" };
  if (deals === null) return { title: `Deal ${deal}` };
  const left = deals - deal + (showdown ? 0 : 1);
  const minutes = Math.ceil((left * (seats.length * SECONDS_PER_SEAT + SECONDS_PER_SHOWDOWN)) / 60);
  return {
    title: `Deal ${deal} of ${deals}`,
    aside: left && `About ${counted(minutes, "minute")} left`,
  };
}

/** What the table is waiting for, as anyone may be told it. */
export function waitingFor({ turn, phase }, cast) {
  if (phase === "reshuffling") return "Shuffling the discards…";
  if (turn === null) return "";
  const task = { declaring: "stand or fold", exchanging: "exchange", playing: "play" }[phase];
  return `${cast.name(turn)} to ${task}`;
}

export function cue(view, you) {
  if (!you.action) return null;
  const cards =
    you.action === "play"
      ? `You can play ${namesOf(you.legal, cardRules(view))}.`
      : `You hold ${namesOf(you.hand, cardRules(view))}.`;
  return { title: "Your turn", text: `Your turn to ${TASKS[you.action]}. ${cards}` };
}

function narratePlay({ seat, card, civil }, view, cast) {
  const finished = view.tricks.find(({ plays }) => plays.at(-1).card === card);
  const sentences = [
    `${cast.who(seat)} played ${theCard(card, view)}.`,
    civil && "“Pam, be civil.”",
    finished && `${cast.who(finished.winner)} took the trick.`,
  ];
  return { text: sentences.filter(Boolean).join(" "), sound: card === view.pam ? "pam" : "card" };
}

function narrateShuffle(view, cast) {
  if (view.seats.some(({ exchanged }) => exchanged !== null)) {
    return { text: "The stock ran short, so the discards were shuffled in.", sound: "deal" };
  }
  const dealt = `${view.deals === 1 ? "" : `Deal ${view.deal}. `}${cast.who(view.dealer)} dealt`;
  return { text: `${dealt}, and ${suitName(view.trumps)} are trumps.`, sound: "deal" };
}

function closingSound({ flush, looed }) {
  if (flush) return "flush";
  return looed.length ? "looed" : "chips";
}

export function narrate(move, view, cast) {
  const told = narrateMove(move, view, cast);
  return told?.sound && view.showdown ? { ...told, sound: closingSound(view.showdown) } : told;
}

function narrateMove(move, view, cast) {
  const who = cast.who(move.seat);
  const count = move.count ?? move.cards?.length;
  switch (move.do) {
    case "shuffle":
      return narrateShuffle(view, cast);
    case "stand":
      return { text: `${who} stood.`, sound: "take" };
    case "fold":
      return { text: `${who} folded.`, sound: "card" };
    case "exchange":
      return {
        text: `${who} exchanged ${count ? counted(count, "card") : "nothing"}.`,
        sound: "card",
      };
    case "play":
      return narratePlay(move, view, cast);
    case "end":
      return { text: "The players agreed to stop." };
    default:
      return null;
  }
}

export function describe(view, you, cast) {
  if (!view.trumps) return "The cards have not been dealt.";
  const played = view.trick.plays.map(
    ({ seat, card }) => narratePlay({ seat, card }, view, cast).text,
  );
  return [
    `Trumps are ${suitName(view.trumps)}. The pot is ${view.pot}, and the ${view.showdown ? "next " : ""}loo ${view.loo}.`,
    ...played,
    you?.hand.length > 0 && `You hold ${namesOf(you.hand, cardRules(view))}.`,
    you && `You have ${counted(view.seats[you.seat].tricks, "trick")}.`,
    you && `Your chips: ${signed(view.chips[you.seat])}.`,
    waitingFor(view, cast),
  ]
    .filter(Boolean)
    .join(" ");
}
