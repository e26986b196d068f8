// Asks for a new season's names only when the sheet is to go into one.
const names = document.querySelector(".import .new-season");

if (names) {
  const into = document.querySelector('.import select[name$="into"]');
  const update = () => (names.hidden = !into.value.startsWith("new-"));
  into.addEventListener("change", update);
  update();
}
