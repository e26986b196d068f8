// Building and updating elements. Strings always become text, never markup.

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/**
 * `h("button.primary", { onclick }, "Ready")`. The attributes are optional. Attributes and children
 * that are null, undefined or false are left out, except that ARIA states spell out "false".
 */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  if (classes.length) element.classList.add(...classes);
  if (rest[0]?.constructor === Object) setAttributes(element, rest.shift());
  element.append(...present(rest));
  return element;
}

export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const spelt = name.startsWith("aria-");
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value == null || (value === false && !spelt)) element.removeAttribute(name);
    else element.setAttribute(name, value === true && !spelt ? "" : value);
  }
}

/** `button("Ready", act, ".primary")`. */
export const button = (label, onclick, classes = "", attributes = {}) =>
  h(`button.button${classes}`, { type: "button", onclick, ...attributes }, label);

export const link = (label, href, classes = "", attributes = {}) =>
  h(`a.button${classes}`, { href, ...attributes }, label);

export const unseen = (text) => h("span.visually-hidden", text);

/** A drop-down list of `[value, label]` pairs. */
export const select = (options, chosen, attributes) =>
  h(
    "select",
    attributes,
    options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );

const CONTROLS = "a, button, input, select, textarea";

/**
 * Gives `parent` new children, but only if they differ, so that an update does not swallow a press.
 * Handlers must therefore depend on nothing but what is drawn. Focus keeps its place.
 */
export function redraw(parent, ...children) {
  const fresh = h("div", children);
  const old = parent.childNodes;
  const same = (node, index) => node.isEqualNode(old[index]);
  if (fresh.childNodes.length === old.length && [...fresh.childNodes].every(same)) return;
  const focused = [...parent.querySelectorAll(CONTROLS)].indexOf(document.activeElement);
  parent.replaceChildren(...fresh.childNodes);
  if (focused >= 0) parent.querySelectorAll(CONTROLS)[focused]?.focus({ preventScroll: true });
}

/** The page's settings, from its `json_script`. */
export const readConfig = () => JSON.parse(document.getElementById("config").textContent);
