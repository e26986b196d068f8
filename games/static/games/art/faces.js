// The players' faces, and the gestures of which Loser's signals are made.

import { CHARACTERS, character } from "./characters.js";
import { POSES, REST } from "./poses.js";
import {
  area,
  box,
  dot,
  edge,
  GOLD,
  group,
  INK,
  line,
  mirrored,
  OUTLINE,
  oval,
  picture,
  placed,
} from "./svg.js";

/** Every gesture's name and label, in the engine's order. */
export const GESTURES = [
  { name: "wink", label: "wink" },
  { name: "ear", label: "tug an ear" },
  { name: "cough", label: "cough" },
  { name: "yawn", label: "yawn" },
  { name: "nose", label: "touch the nose" },
  { name: "chin", label: "stroke the chin" },
  { name: "brows", label: "raise the eyebrows" },
  { name: "tongue", label: "stick out the tongue" },
  { name: "whistle", label: "whistle" },
  { name: "scratch", label: "scratch the head" },
  { name: "puff", label: "puff the cheeks" },
  { name: "roll", label: "roll the eyes" },
];

/** How many stock characters `face` draws. */
export const FACE_COUNT = CHARACTERS.length;

const VIEW = "-50 -50 100 100";
const BREAK_BETWEEN_REPEATS = 120; // milliseconds
const sitters = new WeakMap();

function head({ skin, hair, hairColour, cloth, beard, glasses, detail }, pose) {
  return placed(
    { x: pose.shift, turn: pose.tilt },
    hair?.behind?.(hairColour, cloth),
    mirrored(oval(28, 3, 5, 7, skin, OUTLINE)),
    area("M-28-3c0-38 56-38 56 0 0 22-12 34-28 34S-28 19-28-3Z", skin, OUTLINE),
    mirrored(oval(18, 11, 5, 3.5, "#e2574c", { opacity: 0.25 })),
    beard?.(hairColour),
    detail?.(),
    hair?.front(hairColour, cloth),
    // Frames would pass for wide eyes, so they fade while the eyes are speaking.
    glasses && group({ opacity: pose === REST ? 1 : 0.25 }, glasses()),
    line("M-3.5 8.5q3.5 3.5 7 0", INK, 1.6),
    pose.mouth(skin),
    pose.eyes(),
  );
}

const robotBadge = () =>
  placed(
    { x: 36, y: 38 },
    line("M0-8v-5", INK, 2),
    dot(0, -14, 2.8, "#e0302f", edge(1)),
    box(-11, -8, 22, 18, 5, "#cfd8df", OUTLINE),
    mirrored(dot(4.5, -1, 2.4, INK), line("M0 5.5h4", INK, 1.5)),
  );

function portrait({ parts, bot }, pose) {
  return [
    dot(0, 0, 49, parts.wall),
    area("M-32 37Q-22 29 0 29t32 8a49 49 0 0 1-64 0Z", parts.cloth),
    area("M-9 26v7q9 10 18 0v-7Z", parts.skin, OUTLINE),
    group({}, parts.clothes()),
    group({ class: "art-head" }, head(parts, pose)),
    bot && robotBadge(),
    group({ class: "art-props" }, pose.props?.(parts.skin)),
  ].filter(Boolean);
}

function poseFor(name) {
  if (!Object.hasOwn(POSES, name)) throw new RangeError(`There is no gesture “${name}”.`);
  return POSES[name];
}

/**
 * A new square SVG of a face's code, or of a stock character's number, sized by CSS.
 * The portrait is round, but hands and props use the corners, so do not clip it.
 */
export function face(who, { bot = false } = {}) {
  const code = typeof who === "number" ? CHARACTERS.at(who % FACE_COUNT) : who;
  const sitter = { parts: character(code), bot };
  const svg = picture("art-face", VIEW, portrait(sitter, REST));
  sitters.set(svg, sitter);
  return svg;
}

function strike(svg, name) {
  svg.replaceChildren(...portrait(sitters.get(svg), name ? POSES[name] : REST));
  if (name) svg.dataset.gesture = name;
  else delete svg.dataset.gesture;
}

/**
 * Has an SVG from `face` make a gesture, in place of any that it is making, and then rest again.
 * It carries `data-gesture` only meanwhile. With `Infinity` it holds the pose.
 */
export function showGesture(svg, name, milliseconds = 1000) {
  poseFor(name);
  const sitter = sitters.get(svg);
  clearTimeout(sitter.timer);
  const begin = () => {
    strike(svg, name);
    if (milliseconds < Infinity) sitter.timer = setTimeout(() => strike(svg), milliseconds);
  };
  if (svg.dataset.gesture === name) {
    // Without a moment's rest, two winks would look like one long one.
    strike(svg);
    sitter.timer = setTimeout(begin, BREAK_BETWEEN_REPEATS);
  } else {
    begin();
  }
}

/** A new square SVG of a plain head making the gesture, for buttons and cribs. Best from 32px up. */
export function gestureIcon(name) {
  const pose = poseFor(name);
  return picture("art-gesture", VIEW, head({ skin: GOLD }, pose), pose.props?.("#ffe9ad"));
}
