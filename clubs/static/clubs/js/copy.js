// Copies a field for a button with `data-copy`. The clipboard API is missing over plain HTTP.
for (const button of document.querySelectorAll("[data-copy]")) {
  const field = document.getElementById(button.dataset.copy);
  field.addEventListener("focus", () => field.select());
  button.addEventListener("click", () => {
    field.select();
    if (document.execCommand("copy")) button.textContent = "Copied";
  });
}
