// Shows recent form on a phone. The choice is on the body, as a new result replaces the table.

/** Under each name goes a copy of the wide screen's column. Sent twice, it would be half the page. */
function copyForm() {
  for (const place of document.querySelectorAll(".shows-form .recent-form:empty")) {
    place.append(...place.closest("tr").querySelector(".run").cloneNode(true).childNodes);
  }
}

addEventListener("click", ({ target }) => {
  if (!target.closest(".form-switch")) return;
  document.body.classList.toggle("shows-form");
  copyForm();
});
addEventListener("htmx:afterSwap", copyForm);
copyForm();
