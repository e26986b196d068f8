// Copies a field for a button with `data-copy`. The clipboard API is missing over plain HTTP.
addEventListener("click", ({ target }) => {
  const field = document.getElementById(target.dataset.copy);
  if (!field) return;
  field.select();
  if (document.execCommand("copy")) target.textContent = "Copied";
  target.focus();
});
addEventListener("focusin", ({ target }) => {
  if (target.readOnly) target.select();
});
