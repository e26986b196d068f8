// A game's own panels, such as Loo's ledger, which stay up to date while they are open.

import { openSheet } from "../kit/sheet.js";

export const openPanel = (table, { title, draw }) =>
  openSheet(title, () => draw(table.view, table.cast));
