// Nobody can scroll a TV, so its type shrinks to fit, and what still overflows is shown in turn.

const LARGEST = 36;
const SMALLEST = 15;
const TURN_MS = 10_000;
const page = document.documentElement;
const isTv = matchMedia("(min-width: 60rem)");

function fit() {
  page.style.fontSize = "";
  if (!isTv.matches) return;
  for (let size = LARGEST; size >= SMALLEST; size -= 1) {
    page.style.fontSize = `${size}px`;
    const scrollers = [page, ...document.querySelectorAll(".scrolls")];
    const fitsAcross = scrollers.every((one) => one.scrollWidth <= one.clientWidth);
    if (fitsAcross && page.scrollHeight <= innerHeight) return;
  }
}

function turn() {
  if (!isTv.matches) return;
  const atEnd = scrollY + innerHeight >= page.scrollHeight - 1;
  scrollTo({ top: atEnd ? 0 : scrollY + innerHeight * 0.8 });
}

addEventListener("resize", fit);
addEventListener("htmx:afterSettle", fit);
setInterval(turn, TURN_MS);
fit();
