// Counts the ticks on a night's register, and ticks or clears them all at once.

const counter = document.querySelector("[data-counter]");
const form = counter.closest("form");
const boxes = [...form.querySelectorAll("input[type=checkbox]:not([name=paid])")];
const toggle = counter.querySelector("button");

const allTicked = () => boxes.every((box) => box.checked);

function count() {
  counter.querySelector("output").value = `${boxes.filter((box) => box.checked).length} ticked`;
  toggle.textContent = allTicked() ? "Clear the ticks" : "Tick everyone";
}

toggle.addEventListener("click", () => {
  const checked = !allTicked();
  for (const box of boxes) box.checked = checked;
  form.dispatchEvent(new Event("change"));
});
form.addEventListener("change", ({ target }) => {
  // Whoever pays is here.
  if (target.name === "paid" && target.checked) {
    boxes.find((box) => box.value === target.value).checked = true;
  }
  count();
});
counter.hidden = false;
count();
