// Loser in words.

import { cardName } from "../art/cards.js";
import { namesOf } from "../board/cards.js";
import { capitalised, counted } from "../kit/words.js";

export const cardRules = (view) => ({
  bonusNumbers: view.bonus_cards.map((card) => Number.parseInt(card, 10)),
});

export const theCard = (code, view) => `the ${cardName(code, cardRules(view))}`;

export const isLive = ({ phase }) => phase === "draft" || phase === "swapping";

const middleOf = (view) => namesOf(view.middle.filter(Boolean), cardRules(view));

export function progress({ round, phase, laying, draft_layings }) {
  const aside = phase === "draft" && `The draft: ${laying} of ${draft_layings}`;
  return { title: round ? `Round ${round}` : "Loser", aside };
}

export function cue(view, you) {
  if (you.can_discard.length) return { title: "Discard" };
  return you.can_take && !view.seats[you.seat].passed ? { title: "Go!" } : null;
}

/** A take or discard that left the card where it was. */
export function isFoul({ do: action, seat, card }, view) {
  if (!view.seats[seat]?.fouled) return false;
  if (action === "take") return !view.go && view.middle.includes(card);
  return action === "discard" && !view.middle.includes(card);
}

/** A forfeit names no seat, but it is seldom that two have fouled over the same cards. */
function forfeiter(view, cast) {
  const seats = cast.seats.filter((seat) => view.seats[seat].fouled && !view.seats[seat].frozen);
  if (seats.length !== 1) return "The foul";
  return seats[0] === cast.seat ? "Your foul" : `${cast.name(seats[0])}’s foul`;
}

/** New cards come of a shuffle, a sweep, the last pass or the draft's last take. */
function withLaying(text, view, sound) {
  const isFresh = isLive(view) && !view.go && view.middle.length > 0;
  return isFresh
    ? { text: `${text} New cards: ${middleOf(view)}.`, sound: "sweep" }
    : { text, sound };
}

export function narrate(move, view, cast, you) {
  const who = cast.who(move.seat);
  if (isFoul(move, view)) {
    const sits = move.seat === cast.seat ? "sit" : "sits";
    const cost = view.seats[move.seat].frozen ? `, and ${sits} out until new cards are laid` : "";
    return { text: `${who} fouled${cost}.`, sound: "refused", isShown: true };
  }
  switch (move.do) {
    case "shuffle": {
      const hand = you ? ` You hold ${namesOf(you.hand, cardRules(view))}.` : "";
      const text = view.laying === 1 ? `Round ${view.round}.${hand}` : "The cards were shuffled.";
      return { ...withLaying(text, view), sound: "deal" };
    }
    case "go":
      return { text: "Go!", sound: "go", urgent: true };
    case "take":
      return withLaying(`${who} took ${theCard(move.card, view)}.`, view, "take");
    case "discard":
      return { text: `${who} discarded ${theCard(move.card, view)}.`, sound: "card" };
    case "pass":
      return withLaying(`${who} passed.`, view);
    case "sweep":
      return withLaying("The cards were swept.", view);
    case "forfeit":
      return { text: `${forfeiter(view, cast)} cost ${theCard(move.card, view)}.`, isShown: true };
    case "call":
      return { text: `${who} called “${capitalised(move.word)}!”`, sound: "call", urgent: true };
    default:
      return null;
  }
}

export function describe(view, you, cast) {
  const letters = view.letters.map(
    (count, side) => `${cast.sideName(side)}: ${counted(count, "letter")}.`,
  );
  return [
    isLive(view) && `In the middle: ${middleOf(view)}.`,
    you && `You hold ${namesOf(you.hand, cardRules(view))}.`,
    ...letters,
  ]
    .filter(Boolean)
    .join(" ");
}
