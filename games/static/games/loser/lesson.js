// What the coach says during a first round of Loser.

import { spelledOut } from "../signals/pictures.js";
import { signalsOf } from "../signals/reader.js";

const numberOf = (card) => (card.includes("-") ? null : Number.parseInt(card, 10));

/** The number of which the hand has most. */
function bestNumber(hand) {
  const numbers = hand.map(numberOf).filter(Boolean);
  const count = (number) => numbers.filter((other) => other === number).length;
  return numbers.sort((one, other) => count(other) - count(one))[0];
}

function drafting({ view, you }, number, isOnOffer) {
  if (view.go && !you.can_take)
    return "Everyone takes one card from each laying, until all hold five.";
  const advice = isOnOffer ? `tap the ${number} in the middle` : "take any card";
  const start = view.go ? "Now" : "When the table says “Go”,";
  return `You want four cards of one number, and are collecting ${number}s. ${start} ${advice}.`;
}

function swapping({ view, you, book }, number, isOnOffer) {
  if (you.taken)
    return `Each take is paid for with a discard. Tap a card of yours that is not a ${number}.`;
  if (you.set) {
    const signal = signalsOf(book).find(({ meaning }) => meaning === "winner");
    const gestures = signal ? ` (${spelledOut(signal)})` : "";
    return `A set! Only your partner can call it. Make your signal${gestures} with the faces at the bottom.`;
  }
  if (isOnOffer) {
    return `There are no turns: the first to touch a card has it. ${view.go ? "Quick," : "On “Go”,"} take the ${number}!`;
  }
  return `No ${number} here, so pass; when all pass, new cards come. If your partner signals, hold “Winner!”`;
}

export const handOf = (view) => view.round;

export function lesson(table) {
  const { view, you, status } = table;
  if (status.stage === "huddle") {
    return "Loser is played in teams, and partners may not talk. So first, agree on a secret signal: press the button below.";
  }
  if (view.showdown) {
    return "Spell L-O-S-E-R and you lose. Hold “Winner!” when your partner signals, or “Loser!” if you spot a rival’s set.";
  }
  if (!you.hand.length) return null;
  const number = bestNumber(you.hand);
  const isOnOffer = view.middle.some((card) => card && numberOf(card) === number);
  return (view.phase === "draft" ? drafting : swapping)(table, number, isOnOffer);
}
