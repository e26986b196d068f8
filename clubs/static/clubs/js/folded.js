// A browser cannot point at a wrong answer that is folded away, and would stop the form in silence.
addEventListener(
  "invalid",
  ({ target }) => {
    for (const fold of document.querySelectorAll("details")) fold.open ||= fold.contains(target);
  },
  { capture: true },
);

// A polled region is replaced whole. What the reader unfolded there stays unfolded.
const unfolded = new Set();

addEventListener("click", ({ target }) => {
  const summary = target.closest("#following summary");
  if (!summary) return;
  if (summary.parentElement.open) unfolded.delete(summary.textContent);
  else unfolded.add(summary.textContent);
});

addEventListener("htmx:afterSwap", () => {
  for (const summary of document.querySelectorAll("#following summary")) {
    summary.parentElement.open ||= unfolded.has(summary.textContent);
  }
});
