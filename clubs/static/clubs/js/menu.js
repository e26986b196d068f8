// The masthead's menu closes as menus do. It opens and works without this.
const menu = document.querySelector(".site-menu");

if (menu) {
  addEventListener("pointerdown", ({ target }) => {
    menu.open &&= menu.contains(target);
  });
  addEventListener("pagehide", () => {
    menu.open = false;
  });
  menu.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    menu.open = false;
    menu.querySelector("summary").focus();
  });
}
