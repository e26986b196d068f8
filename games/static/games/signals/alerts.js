// What a book needs from its reader: letting in, being let in, and answering for a wipe.

import { button, h } from "../kit/dom.js";
import { listed } from "../kit/words.js";
import { deviceOf, disowning, when } from "./sign-ins.js";

const EXPOSED = "Someone outside the team may know these signals. It is time to change them.";
const LOST = "This book can no longer be read, because the server’s key has changed.";

const notice = (style, lines, ...actions) =>
  h(`.notice.stack${style}`, lines, actions.length > 0 && h(".actions", actions));

const described = (who) =>
  `${who.name} (${who.is_substitute ? "a substitute, " : ""}${deviceOf(who)})`;

function wiped({ id, at, by }, act) {
  const who = by?.is_this ? "You" : by ? described(by) : "Someone who has since left";
  const answer = (label, action, style) =>
    button(label, () => act({ action, wipe: id }), style, { value: id });
  return notice(
    ".warning",
    h("p", `${who} wiped the book on ${when(at)}.`),
    answer("Bring the old book back", "undo", ".primary"),
    answer("Let the old book go", "accept"),
  );
}

function waiting({ readers, code, can_restart }) {
  if (!readers.length) {
    const advice = can_restart ? "Start a new one, below." : "The team has to start a new one.";
    return notice("", h("p", `Nobody who could read this book is still on the team. ${advice}`));
  }
  const teammate = listed(readers, "disjunction");
  return notice(
    "",
    h("p", `Ask ${teammate} to let you in, and tell them your code: `, h("b", code)),
  );
}

/** Only its owner can tell that a sign-in in their name is an impostor's. */
function double(who, act) {
  const seen = who.seen_at ? `, last on ${when(who.seen_at)}` : "";
  const fact = `Another sign-in in your name has had this book open: ${deviceOf(who)}${seen}.`;
  if (who.can_disown) {
    return notice("", h("p", `${fact} If that was you, all is well.`), disowning(who, act));
  }
  const advice = "You have said that it was not you. Tell your team, and change your signals.";
  return notice(".warning", h("p", `${fact} ${advice}`));
}

function request(who, { sign_ins }, act) {
  const answer = (label, action, style) =>
    button(label, () => act({ action, request: who.id }), style, { value: who.id });
  const advice = `Let them in only if ${who.name} tells you that their code is `;
  const twin = sign_ins.find(({ name, can_read }) => can_read && name === who.name);
  return notice(
    "",
    [
      h("p", `${described(who)} asks to read this book. ${advice}`, h("b", who.code)),
      twin && h("p.help", `That will shut out ${twin.is_this ? "this sign-in" : described(twin)}.`),
      doubt(who),
    ],
    answer("Let them in", "approve", ".primary"),
    answer("Decline", "decline"),
  );
}

const doubt = ({ is_disowned, name }) =>
  is_disowned && h("p", h("b", `Someone has said that this is not really ${name}.`));

function check({ to_check, can_restart }, act) {
  const ids = to_check.map(({ id }) => id);
  const vouch = () => act({ action: "vouch", readers: ids });
  const line = (who) => [
    h(
      "p",
      `${described(who)} can read it. Ask ${who.name} whether their code is `,
      h("b", who.code),
    ),
    doubt(who),
  ];
  return notice(
    ".warning",
    [h("p", "Before you write in this book, check who else will read it."), to_check.map(line)],
    button(ids.length > 1 ? "Those are their codes" : "That is their code", vouch, ".primary", {
      value: ids.join(),
    }),
    can_restart && to_check.map((who) => disowning(who, act)),
  );
}

/** Whoever has just been let in will ask for it. */
const ownCode = ({ code }) => h("p.help", "If a teammate asks, your code is ", h("b", code));

export function alerts(book, act) {
  const wipes = book.wipes.map((wipe) => wiped(wipe, act));
  if (book.access === "lost") return [wipes, notice(".error", h("p", LOST))];
  if (book.access === "waiting") {
    const doubles = book.sign_ins.filter((who) => who.is_yours && who.can_read);
    return [wipes, waiting(book), doubles.map((who) => double(who, act))];
  }
  return [
    wipes,
    book.to_check.length > 0 && check(book, act),
    book.requests.map((who) => request(who, book, act)),
    book.exposed && notice(".warning", h("p", EXPOSED)),
    book.is_in_question && ownCode(book),
  ];
}
