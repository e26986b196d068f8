// The palette, and the few shapes from which all the artwork is built.

export const BRASS = "#c9972c";
export const GOLD = "#f2c85b";
export const CLARET = "#a3262a";
export const INK = "#22201c";
export const WHITE = "#fffdf8";

/** An SVG element. Children that are false or undefined are left out. */
export function shape(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

/** A whole picture, hidden from screen readers: whatever holds it gives the name. */
export function picture(className, viewBox, ...children) {
  const pen = { "stroke-linecap": "round", "stroke-linejoin": "round" };
  return shape("svg", { class: className, viewBox, "aria-hidden": true, ...pen }, ...children);
}

export const area = (d, fill, more) => shape("path", { d, fill, ...more });

export const line = (d, stroke, width, more) =>
  shape("path", { d, fill: "none", stroke, "stroke-width": width, ...more });

export const dot = (cx, cy, r, fill, more) => shape("circle", { cx, cy, r, fill, ...more });

export const oval = (cx, cy, rx, ry, fill, more) =>
  shape("ellipse", { cx, cy, rx, ry, fill, ...more });

export const box = (x, y, width, height, rx, fill, more) =>
  shape("rect", { x, y, width, height, rx, fill, ...more });

/** Attributes that outline a filled shape. */
export const edge = (width, stroke = INK) => ({ stroke, "stroke-width": width });

export const OUTLINE = edge(1.6);

export const group = (attributes, ...children) => shape("g", attributes, ...children);

/** Shapes drawn about the origin, then moved, scaled and turned. */
export const placed = ({ x = 0, y = 0, scale = 1, turn = 0 }, ...children) =>
  group({ transform: `translate(${x} ${y}) rotate(${turn}) scale(${scale})` }, ...children);

/** Shapes together with their reflection in the line x = 0. */
export function mirrored(...children) {
  const half = group({}, ...children);
  return group({}, half, group({ transform: "scale(-1 1)" }, half.cloneNode(true)));
}

/** The outline of a star about the origin. */
export function starPath(points, outer, inner) {
  const corners = Array.from({ length: points * 2 }, (_, corner) => {
    const angle = (Math.PI * corner) / points;
    const radius = corner % 2 ? inner : outer;
    return [Math.sin(angle), -Math.cos(angle)].map((part) => (part * radius).toFixed(1));
  });
  return `M${corners.join("L")}Z`;
}
