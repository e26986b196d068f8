// A guest who comes back in another browser asks for their seat, and the others give it back.

import { button } from "../kit/dom.js";
import { closeSheet } from "../kit/sheet.js";
import { listed } from "../kit/words.js";

const isSameName = (one, other) => one.localeCompare(other, "en", { sensitivity: "base" }) === 0;

const mayClaim = ({ isSeated, room, status }, seat) =>
  !isSeated && status.stage !== "over" && room.seats[seat].claimable;

function claiming(table, seat, label, style) {
  const ask = () => {
    closeSheet();
    table.ask("claim", { seat });
  };
  return button(label, ask, style, { value: seat });
}

const granting = (table, { id }, label, style) =>
  button(label, () => table.ask("grant", { claim: id }), style, { value: id });

const isJudge = (table) => (claim) => claim.judges.includes(table.seat);

/** For a seat's row in a list of players. */
export function claimActions(table, seat) {
  const { claims, claim: mine } = table.room;
  const asked = claims.filter((claim) => claim.seat === seat);
  const isAsked = asked.some(({ id }) => id === mine);
  return [
    mayClaim(table, seat) && !isAsked && claiming(table, seat, "This is me"),
    asked.filter(isJudge(table)).map((claim) => granting(table, claim, `Give it to ${claim.name}`)),
  ];
}

function question(table, claim) {
  const { cast, seat } = table;
  const holder = cast.name(claim.seat);
  if (claim.seat === seat) {
    const text = `Is ${claim.name} you, in another browser?`;
    return [text, granting(table, claim, "Move my seat", ".brass")];
  }
  const text = isSameName(holder, claim.name)
    ? `${holder} is back on a new device. Is it really them?`
    : `${claim.name} asks for ${holder}’s seat. Is it really ${holder}?`;
  return [text, granting(table, claim, "Give it back", ".brass")];
}

function progress(table, { seat, judges }) {
  const withdraw = button("Cancel", () => table.ask("claim", { seat: null }), ".brass");
  const awaited = judges.length ? listed(judges.map((each) => table.cast.name(each))) : "a player";
  const text = judges.includes(seat)
    ? "Say yes in your other browser, or close it."
    : `Waiting for ${awaited} to give you your seat back.`;
  return [text, withdraw];
}

function offer(table, choose) {
  const { cast, config, room } = table;
  const seats = cast.seats.filter((seat) => mayClaim(table, seat));
  const named = seats.filter((seat) => isSameName(cast.name(seat), config.your_name));
  const [likely, ...others] = named.length ? named : seats.filter((s) => !room.seats[s].present);
  if (likely === undefined) return null;
  if (others.length) return ["Were you playing?", button("Choose your seat", choose, ".brass")];
  const text = `Were you playing here as ${cast.name(likely)}?`;
  return [text, claiming(table, likely, "Ask for my seat", ".brass")];
}

/** `choose` opens the list of players. */
export function claimNotice(table, choose) {
  const { claims, claim: mine } = table.room;
  const own = claims.find(({ id }) => id === mine);
  const put = claims.find(isJudge(table));
  if (own) return progress(table, own);
  return put ? question(table, put) : offer(table, choose);
}
