// What the coach says during a first deal of Loo.

import { suitName } from "../art/cards.js";
import { capitalised } from "../kit/words.js";

function declaring({ view, you }) {
  if (!you.action) return "The others now stand or fold. Folding wins nothing, and costs nothing.";
  const trumps = capitalised(suitName(view.trumps));
  return `${trumps} are trumps (★). Tricks win the pot, but stand and take none and you are “looed”. This hand is strong: Stand.`;
}

function exchanging({ you }) {
  return you.action
    ? "Now swap poor cards for new ones. Keep your trumps (★), tap the others, and press Exchange."
    : "Everyone who stood may exchange cards. Then five tricks are played.";
}

function leading({ view, you }) {
  if (!view.tricks.length)
    return "The highest trump takes a trick, and Pam is the highest of all. You lead first: tap any card.";
  return you.trumps.length
    ? "You took that trick, and a fifth of the pot. The winner leads next, and must lead a trump."
    : "You took that trick, so you lead. With no trumps left, you may lead anything.";
}

function playing({ view, you }) {
  if (you.action && !view.trick.plays.length) return leading({ view, you });
  if (you.action) {
    return "Follow suit, or else play a trump, and beat the trick if you can. The cards that you may play are raised.";
  }
  return "A gold edge shows the card that is winning the trick.";
}

const showdown = () =>
  "That is Loo! Fold poor hands, since being looed costs chips. Five of a suit wins at once.";

const PHASES = { declaring, exchanging, reshuffling: exchanging, playing, showdown };

export const handOf = (view) => view.deal;

export function lesson({ view, you }) {
  if (!view.showdown && view.seats[you.seat].status === "folded") {
    return `You folded, so you sit this deal out. Each trick wins a fifth of the pot, and taking none costs ${view.loo} chips.`;
  }
  return PHASES[view.phase]?.({ view, you });
}
