// No control takes a press that was meant for what was there before it.
//
// A control is *settling* for a moment after it appears, moves, or changes its meaning, and after
// a press at its place, which may be the first of a double tap. Until it has settled it takes no
// press. Every control on the page is watched, so a new one needs to do nothing. It may give a
// `data-meaning`, if its words say too little or too much, or `data-repeats`, if two quick presses
// mean two things. A press that it does not take comes to it as an `earlypress` event.

// Nobody sees something new and presses it within this part of a gesture's length, which is a
// third of a second at the usual pace.
export const LOOK = 0.35;

const CONTROLS = "button, a[href], summary, [type=checkbox]";
const REPEATING = "[data-repeats], .gesture";
const DOUBLE_TAP_MS = 500;
const CHANGES = ["aria-label", "class", "data-meaning", "data-shape", "hidden", "open"];

/** For each control on show: its `meaning`, its `place`, and the `hold` that lasts as it settles. */
let offers = new Map();
/** The holds that were over when the pointer last went down. */
let settledAtLanding = new Set();

const meaningOf = (control) =>
  control.dataset.meaning ??
  `${control.getAttribute("aria-label") ?? control.textContent} ${control.value}`;

/** Where the layout puts a control, whatever has been scrolled or is in flight. */
function placeOf(control) {
  const place = { x: 0, y: 0, width: control.offsetWidth, height: control.offsetHeight };
  for (let box = control; box; box = box.offsetParent) {
    place.x += box.offsetLeft;
    place.y += box.offsetTop;
  }
  return place;
}

const centreOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

const covers = (box, { x, y }) =>
  x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;

const controlsAt = (point) =>
  [...offers.keys()].filter((control) => covers(control.getBoundingClientRect(), point));

/** As an animation, a hold starts when the control is first painted, and leaves the markup alone. */
const hold = (control, duration) => control.animate({ pointerEvents: ["none", "none"] }, duration);

export const isSettling = (control) => offers.get(control)?.hold.playState === "running";

export const tellOfEarlyPress = (control) => control.dispatchEvent(new Event("earlypress"));

function survey(lookMs) {
  const before = [...offers.values()];
  const shown = [...document.querySelectorAll(CONTROLS)].filter((control) => control.offsetWidth);
  const seen = shown.map((control) => [control, meaningOf(control), placeOf(control)]);
  offers = new Map();
  for (const [control, meaning, place] of seen) {
    // A redrawn list makes new elements, which are the same controls to whoever is looking.
    const same = before.find(
      (old) => old.meaning === meaning && covers(old.place, centreOf(place)),
    );
    if (same) same.hold.effect.target = control;
    offers.set(control, { meaning, place, hold: same?.hold ?? hold(control, lookMs) });
  }
}

function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

function onLanding(event) {
  const settled = [...offers].filter(([control]) => !isSettling(control));
  settledAtLanding = new Set(settled.map(([, offer]) => offer.hold));
  // A held control lets the pointer through to whatever holds it, in all but Safari 15.
  const beneath = controlsAt(event).filter((control) => event.target.contains(control));
  const early = [event.target.closest(CONTROLS), ...beneath].find(isSettling);
  if (!early) return;
  swallow(event);
  tellOfEarlyPress(early);
}

function onClick(event) {
  const control = event.target.closest(CONTROLS);
  const offer = offers.get(control);
  // A label passes its click on to its box, and Enter in a field clicks the form's button.
  if (!offer ? event.target.closest("label") : control.type === "submit") return;
  const isPointer = event.detail > 0;
  const isEarly = offer && (isPointer ? !settledAtLanding.has(offer.hold) : isSettling(control));
  if (isEarly) swallow(event);
  if (isEarly && !isPointer) tellOfEarlyPress(control);
  // A thumb that goes on drumming never gets through. It has only to stop and look.
  const pressed = isPointer ? controlsAt(event) : offer && !isEarly ? [control] : [];
  for (const each of pressed.filter((one) => !one.matches(REPEATING))) {
    offers.get(each).hold.finish();
    offers.get(each).hold = hold(each, DOUBLE_TAP_MS);
  }
}

function onKey(event) {
  if (event.repeat && event.key === "Enter" && event.target.matches(CONTROLS)) swallow(event);
}

/** `lookMs` is how long it takes to see something new, and decide to press it. */
export function guardPresses(lookMs) {
  const look = () => survey(lookMs);
  const changes = { subtree: true, childList: true, attributeFilter: CHANGES };
  new MutationObserver(look).observe(document.body, changes);
  new ResizeObserver(look).observe(document.documentElement);
  addEventListener("pointerdown", onLanding, { capture: true });
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKey, { capture: true });
}
