// The signal book on a team's page, which talks to the server over plain requests.

import { h, readConfig } from "../kit/dom.js";
import { BookEditor } from "./editor.js";

// Often enough that two teammates, side by side, see a request and its approval arrive.
const REFRESH_MS = 5000;
const UNREACHABLE = "The signal book could not be reached. Reload the page, and try again.";

const config = readConfig();
const editor = new BookEditor({ edit, gestureMs: config.gesture_ms });
let latest = 0;

/** Shows the book that comes back, or else resolves to the reason why none did. */
async function fetchBook(options) {
  const turn = ++latest;
  try {
    const response = await fetch(config.url, options);
    const body = await response.json();
    if (!response.ok) return body.reason ?? UNREACHABLE;
    if (turn === latest) editor.show(body);
    return null;
  } catch {
    return UNREACHABLE;
  }
}

async function edit(action) {
  const headers = { "Content-Type": "application/json", "X-CSRFToken": config.csrf_token };
  const reason = await fetchBook({ method: "POST", headers, body: JSON.stringify(action) });
  // What was on show may have been out of date.
  if (reason) await fetchBook();
  return reason;
}

const book = h(".stack", editor.alerts, editor.element);
const failure = await fetchBook();
const holder = document.getElementById("book");
holder.replaceChildren(failure ? h("p.notice.error", failure) : book);
setInterval(() => document.hidden || fetchBook(), REFRESH_MS);
