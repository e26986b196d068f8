// Changing the name that the others at a casual table see.

import { button, h, redraw } from "../kit/dom.js";
import { closeSheet, openSheet } from "../kit/sheet.js";

const LONGEST_NAME = 30;

function openRenaming(table) {
  const { config, connection } = table;
  const field = h("input", { maxlength: LONGEST_NAME, required: true, autocomplete: "nickname" });
  const error = h("p.errorlist", { role: "alert" });
  const save = async (event) => {
    event.preventDefault();
    const { reason } = await connection.ask({ type: "rename", name: field.value }).answer;
    if (reason) return redraw(error, reason);
    config.your_name = field.value.trim();
    closeSheet();
  };
  field.value = config.your_name;
  const label = h("label.field", h("b", "Your name"), field);
  const submit = h("button.button.primary", "Save");
  openSheet("Change my name", h("form.form", { onsubmit: save }, label, error, submit));
  field.select();
}

export const renaming = (table, seat) =>
  table.config.kind === "casual" &&
  seat === table.seat &&
  button("Change my name", () => openRenaming(table));
