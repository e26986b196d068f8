// Keyboard shortcuts, each with the words that list it.

import { h } from "./dom.js";
import { settings } from "./settings.js";

const bindings = new Map();

const KEY_NAMES = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };

const keyName = (key) => KEY_NAMES[key] ?? (key.length > 1 ? key : key.toUpperCase());

/** `act` is given the index of whichever of `keys` was pressed. Letters are in lower case. */
export function bindKeys(keys, label, act, { repeats = false } = {}) {
  // Binding the same keys again moves them to the end of the list.
  bindings.delete(`${keys}`);
  bindings.set(`${keys}`, { keys: [...keys], label, act, repeats });
}

export function keyList() {
  const row = ({ keys, label }) =>
    h(
      "li",
      h("span", label),
      h(
        "span",
        keys.map((key) => h("kbd", keyName(key))),
      ),
    );
  return [
    h("p.help", "Tab reaches every card and button, and Enter presses it. These keys are quicker."),
    h("ul.rows", [...bindings.values()].map(row)),
  ];
}

addEventListener("keydown", (event) => {
  const isTyping = event.target.closest?.("input, textarea, select, dialog");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey || !settings.shortcuts) return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const binding = [...bindings.values()].find(({ keys }) => keys.includes(key));
  if (!binding) return;
  event.preventDefault();
  if (binding.repeats || !event.repeat) binding.act(binding.keys.indexOf(key));
});
