// A team's notes. Two may type at once, and neither's words are lost unless someone says so.

import { button, h, redraw } from "../kit/dom.js";

const LONGEST_NOTES = 2000;

export class Notes {
  #field = h("textarea", { rows: 3, maxlength: LONGEST_NOTES, "aria-label": "Notes" });
  #below = h(".stack");
  element = h("details", h("summary", "Notes"), h(".stack", this.#field, this.#below));
  /** The book's notes as they are now, and as they were when the typing began. */
  #stored = "";
  #base = "";
  #sent = null;
  #isSaved = false;
  #refusal = null;
  #mayWrite = true;

  /** `edit(action)` resolves to the reason for a refusal, if there is one. */
  constructor(edit) {
    this.edit = edit;
    this.#field.addEventListener("input", () => {
      this.#isSaved = false;
      this.#draw();
    });
  }

  show(notes, mayWrite) {
    if (notes !== this.#stored) this.element.open = true;
    this.#stored = notes;
    this.#mayWrite = mayWrite;
    this.#field.readOnly = !mayWrite;
    if (notes === this.#sent || notes === this.#field.value) this.#base = notes;
    if (notes !== this.#base) this.#isSaved = false;
    if (this.#field.value === this.#base) this.#field.value = this.#base = notes;
    this.#draw();
  }

  #draw() {
    const save = button("Save the notes", () => this.#save(this.#field.value, this.#base));
    const status = h("span.help", { role: "status" }, this.#isSaved && "Saved.");
    const isClash = this.#base !== this.#stored;
    redraw(
      this.#below,
      this.#mayWrite && (isClash ? this.#clash(this.#stored) : h(".actions", save, status)),
      this.#refusal && h("p.errorlist", { role: "alert" }, this.#refusal),
    );
  }

  #clash(theirs) {
    const keepBoth = () => {
      // What both began with need not be there twice.
      const [mine, base] = [this.#field.value, this.#base];
      const added = theirs.includes(base) && mine.startsWith(base) ? mine.slice(base.length) : mine;
      this.#field.value = `${theirs}\n${added.trim()}`.trim();
      this.#base = theirs;
      this.#save(this.#field.value, theirs);
    };
    const dropMine = () => {
      this.#field.value = theirs;
      this.#refusal = null;
      this.show(this.#stored, true);
    };
    return h(
      ".notice.warning.stack",
      { role: "status" },
      h("p", `While you were typing, a teammate ${theirs ? "saved these:" : "cleared the notes."}`),
      theirs && h("p.notes", theirs),
      h(
        ".actions",
        button("Keep both", keepBoth, ".primary"),
        button("Keep only mine", () => this.#save(this.#field.value, theirs)),
        button("Keep only theirs", dropMine),
      ),
    );
  }

  async #save(notes, was) {
    this.#sent = notes;
    const reason = await this.edit({ action: "notes", notes, was });
    if (!reason && this.#stored === was) this.#stored = this.#base = notes;
    this.#sent = null;
    this.#refusal = reason;
    this.#isSaved = !reason && this.#field.value === notes;
    this.#draw();
  }
}
