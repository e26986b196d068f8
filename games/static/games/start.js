// Starts a table or a replay, or says why not. This file alone must run in any browser at all.

{
  const waiting = document.querySelector(".waiting");
  // These came with iOS 15.4, Chrome 97 and Firefox 104, after all else that a table needs.
  if (Array.prototype.findLast && window.HTMLDialogElement) {
    const main = document.createElement("script");
    main.type = "module";
    main.src = document.currentScript.getAttribute("data-main");
    main.onerror = function explain() {
      waiting.textContent = "The table could not be loaded. Check your connection, and reload.";
    };
    document.head.appendChild(main);
  } else {
    waiting.textContent =
      "This browser is too old to show the table. Please update it, or use another device. " +
      "It needs iOS 15.4, Chrome 100 or Firefox 115, or anything later.";
  }
}
