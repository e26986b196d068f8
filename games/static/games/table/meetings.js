// Each team's one extra meeting, where the house rules give it one.

import { button, h } from "../kit/dom.js";
import { listed } from "../kit/words.js";

export function meetingCall(table) {
  const { status, cast } = table;
  const label = status.callers.length ? "Use our extra meeting too" : "Call our one extra meeting";
  return status.can_meet.includes(cast.side) && button(label, () => table.ask("meet"));
}

/** At a showdown: who will meet before the next round. */
export function meetingNews({ status, cast }) {
  if (!status.callers.length) return null;
  const who = listed(status.callers.map((side) => cast.sideName(side)));
  return h("p.help", { role: "status" }, `${who} will have their extra meeting next.`);
}

/** Whether the reader's own team meets in the huddle that is coming, or going on. */
export const isInMeeting = ({ status, cast, isSeated }) =>
  isSeated && (!status.callers.length || status.callers.includes(cast.side));
