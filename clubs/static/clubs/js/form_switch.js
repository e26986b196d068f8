// Shows recent form on a phone. The choice is on the body, as a new result replaces the table.
addEventListener("click", ({ target }) => {
  if (target.closest(".form-switch")) document.body.classList.toggle("shows-form");
});
