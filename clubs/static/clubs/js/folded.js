// A browser cannot point at a wrong answer that is folded away, and would stop the form in silence.
addEventListener(
  "invalid",
  ({ target }) => {
    for (const fold of document.querySelectorAll("details")) fold.open ||= fold.contains(target);
  },
  { capture: true },
);
