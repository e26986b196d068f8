// Help with filling in a score sheet. Every form works without it, and the server checks the sums.

const TRICKS = 5;
const MINUS = /^\s*[-−–—]\s*/;

const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
const numberIn = (input) => Number(input.value.replace(MINUS, "-"));
const total = (inputs) => inputs.reduce((sum, input) => sum + numberIn(input), 0);

function say(sheet, words, isRight = false) {
  const output = sheet.querySelector("output");
  output.textContent = words;
  output.classList.toggle("right", isRight);
}

function watch(sheet, update) {
  sheet.addEventListener("input", () => update(sheet));
  update(sheet);
}

function showOnlyIf(isShown, sheet, selector) {
  for (const part of sheet.querySelectorAll(selector)) part.hidden = !isShown;
}

function hideUnplayed(sheet) {
  showOnlyIf(!sheet.querySelector('[name$="forfeit"]:checked')?.value, sheet, ".played-only");
}

// A phone's number pad has no minus key.
function offerSign(button) {
  const input = button.nextElementSibling;
  button.hidden = false;
  // Keeps the focus, and so the keypad, where it is.
  button.addEventListener("mousedown", (event) => event.preventDefault());
  button.addEventListener("click", () => {
    const digits = input.value.replace(MINUS, "").replace("+", "");
    input.value = MINUS.test(input.value) ? digits : `−${digits}`;
    input.focus();
    input.setSelectionRange(input.value.length, input.value.length);
    input.dispatchEvent(new Event("input", { bubbles: true }));
  });
}

function addUpChips(sheet) {
  const field = (name) => sheet.querySelector(`[name$="${name}"]`);
  const players = [...sheet.querySelectorAll(".chip-row input")];
  const byCounters = sheet.querySelector('[value="counters"]').checked;
  showOnlyIf(byCounters, sheet, ".counters-only");
  showOnlyIf(!byCounters, sheet, ".net-only");
  const due = byCounters ? numberIn(field("start")) * players.length - numberIn(field("pot")) : 0;
  const out = total(players) - due;
  const blanks = players.filter((input) => !input.value.trim()).length;
  if (blanks === players.length || Number.isNaN(out)) say(sheet, "");
  else if (blanks) say(sheet, `${counted(blanks, "player")} to go`);
  else if (out) say(sheet, `${counted(Math.abs(out), "chip")} ${out > 0 ? "over" : "short"}`);
  else say(sheet, "That adds up", true);
}

function addUpTricks(sheet) {
  const stood = [...sheet.querySelectorAll(":checked")].filter((input) => numberIn(input) >= 0);
  const tricks = total(stood);
  say(sheet, stood.length ? `${tricks} of ${TRICKS} tricks` : "", tricks === TRICKS);
}

// Offers only those whose hands the call would show, and asks nothing if there is one or no set.
function offerHolders(sheet) {
  const chosen = (name) => sheet.querySelector(`[name$="${name}"]:checked`)?.value;
  const [caller, word] = [Number(chosen("caller")), chosen("word")];
  const holders = [...sheet.querySelectorAll('[name$="holder"]')];
  for (const input of holders) {
    const seat = numberIn(input);
    const isPartner = seat % 2 === caller % 2;
    input.disabled = seat === caller || isPartner !== (word === "winner");
    input.closest("div").hidden = input.disabled;
  }
  const isAsked = caller >= 0 && word && Number(chosen("worth")) > 0;
  const offered = holders.filter((input) => !input.disabled);
  holders[0].closest("fieldset").hidden = !isAsked || offered.length < 2;
}

for (const button of document.querySelectorAll("[data-sign]")) offerSign(button);
for (const sheet of document.querySelectorAll("[data-chip-sheet]")) watch(sheet, addUpChips);
for (const sheet of document.querySelectorAll(".letter-sheet")) watch(sheet, hideUnplayed);
for (const sheet of document.querySelectorAll("[data-tricks]")) watch(sheet, addUpTricks);
for (const sheet of document.querySelectorAll("[data-call]")) watch(sheet, offerHolders);
document.querySelector("form .notice.error")?.scrollIntoView({ block: "center" });
