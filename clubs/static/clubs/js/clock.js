// Counts a round's clock down. The page brings a new one whenever anything changes.

const deadlines = new WeakMap();

function tick() {
  for (const clock of document.querySelectorAll("[data-seconds]")) {
    if (!deadlines.has(clock)) deadlines.set(clock, Date.now() + clock.dataset.seconds * 1000);
    const left = Math.ceil((deadlines.get(clock) - Date.now()) / 1000);
    const seconds = String(left % 60).padStart(2, "0");
    clock.textContent = left > 0 ? `${Math.floor(left / 60)}:${seconds}` : "Time";
    clock.classList.toggle("ending", left <= 60);
  }
}

addEventListener("htmx:afterSwap", tick);
setInterval(tick, 250);
tick();
