// Who has had a club's book open, on what and when.

import { button, h, redraw } from "../kit/dom.js";
import { capitalised } from "../kit/words.js";

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
const PROMISE =
  "What you write here is read only by sign-ins whose code you have checked, and by those that " +
  "they let in. An organiser can sign in as any of you, so check a code face to face or by phone. " +
  "Whoever runs this site can read every book.";

export const when = (time) => WHEN.format(new Date(time));

export const deviceOf = ({ device }) => device || "an unknown device";

function standing({ is_this, can_read, has_read, is_disowned, name }, isStarted) {
  if (is_disowned && !is_this) return h("span.badge.bad", `Said not to be ${name}`);
  if (can_read && isStarted) return h("span.badge.good", "Can read it");
  if (has_read) return h("span.badge.warn", "Could read it before");
  return h("span.badge", "Has read nothing");
}

export function disowning({ id, name, is_yours }, act) {
  const disown = () => act({ action: "disown", reader: id });
  const label = is_yours ? "That was not me" : `That was not ${name}`;
  return button(label, disown, ".danger", { value: id });
}

export class SignIns {
  #rows = h("ul.rows.sign-ins");
  #code = h("p");
  element = h("details", h("summary", "Who has had it open"), h(".stack", this.#rows, this.#code));
  promise = h("p.help", PROMISE);

  constructor(act) {
    this.act = act;
  }

  show({ sign_ins, is_started, code }) {
    this.element.hidden = this.promise.hidden = !sign_ins.length;
    const row = (each) =>
      h(
        "li",
        h(
          "div",
          h("b", each.name, each.is_substitute && " (substitute)"),
          " ",
          standing(each, is_started),
          h(
            "p.help",
            each.is_this ? "This sign-in" : capitalised(deviceOf(each)),
            !each.is_this && each.seen_at && `, ${when(each.seen_at)}`,
          ),
        ),
        each.can_disown && disowning(each, this.act),
      );
    redraw(this.#rows, sign_ins.map(row));
    redraw(this.#code, "Your code is ", h("b", code), ".");
  }
}
