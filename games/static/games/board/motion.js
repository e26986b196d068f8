// Moving things across the table. With reduced motion, they are simply there.

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const TIMING = { duration: 260, easing: "cubic-bezier(.2, .7, .3, 1)", fill: "backwards" };

export const FLIGHT_MS = 480;

export const isStill = () => stillness.matches || document.hidden;

/** The transform that puts something now at `here` over `there`. It shrinks, but never grows much. */
function leap(here, there) {
  const x = there.x + there.width / 2 - here.x - here.width / 2;
  const y = there.y + there.height / 2 - here.y - here.height / 2;
  const scale = Math.min(there.width / here.width, there.height / here.height, 1.8);
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

export const boundsOf = (element) => element.getBoundingClientRect();

/** Brings an element to its place from the rectangle `from`. */
export function arrive(element, from, delay = 0) {
  if (isStill() || !from.width) return;
  for (const animation of element.getAnimations()) animation.cancel();
  const here = boundsOf(element);
  if (!here.width) return;
  const start = { transform: leap(here, from), zIndex: 5, opacity: delay ? 0 : 1 };
  const frames = [start, { opacity: 1, offset: 0.1 }, { zIndex: 5 }];
  element.animate(frames, { ...TIMING, delay });
}

/** Sends an element that has no place on the page from one rectangle to another, and drops it. */
export function depart(element, from, to, delay = 0) {
  if (isStill() || !from.width || !to.width) return;
  element.classList.add("in-flight");
  Object.assign(element.style, {
    left: `${from.x}px`,
    top: `${from.y}px`,
    width: `${from.width}px`,
  });
  document.body.append(element);
  const frames = [
    { opacity: 1, offset: 0.8 },
    { transform: leap(from, to), opacity: 0 },
  ];
  const flight = element.animate(frames, { ...TIMING, duration: FLIGHT_MS, delay });
  flight.onfinish = () => element.remove();
}

export function shake(element) {
  if (isStill()) return;
  element.animate({ transform: [0, -5, 5, -3, 0].map((x) => `translateX(${x}px)`) }, 240);
}

/** Raises an element to its place from below. */
export function slideUp(element) {
  if (!isStill()) element.animate({ transform: ["translateY(100%)", "none"] }, TIMING);
}
