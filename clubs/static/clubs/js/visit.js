// Tells the server this browser's time zone, and now and then that its member is here.

// A little over BETWEEN_SIGHTINGS, in clubs/models/users.py.
const BETWEEN_MS = 125_000;
// A page left open on a desk is nobody to play with.
const IDLE_MS = 600_000;

const { here, seenIn } = document.querySelector("script[data-here]")?.dataset ?? {};
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
const hasToldZone = () => document.cookie.split("; ").includes(`zone=${zone}`);

function isByAnotherClock({ dateTime }) {
  const [, sign, hours, minutes] = dateTime.match(/([+-])(\d\d):(\d\d)$/);
  const ahead = Number(`${sign}${hours * 60 + Number(minutes)}`);
  return ahead !== -new Date(dateTime).getTimezoneOffset();
}

if (zone && !hasToldZone()) {
  // biome-ignore lint/suspicious/noDocumentCookie: iOS 15 and plain HTTP have no cookieStore.
  document.cookie = `zone=${zone}; path=/; max-age=31536000; samesite=lax`;
  // Only a browser's first page, or its first after a journey, was drawn without knowing.
  const times = [...document.querySelectorAll("time[datetime*=T]")];
  if (hasToldZone() && times.some(isByAnotherClock)) location.reload();
}

let stirredAt = Date.now();
let toldAt = seenIn === zone ? Date.now() : 0;

function sayHere() {
  const now = Date.now();
  if (document.hidden || now - stirredAt > IDLE_MS || now - toldAt < BETWEEN_MS) return;
  toldAt = now;
  navigator.sendBeacon(here);
}

function stir() {
  stirredAt = Date.now();
  sayHere();
}

if (here) {
  for (const sign of ["pointerdown", "keydown", "visibilitychange"]) addEventListener(sign, stir);
  setInterval(sayHere, BETWEEN_MS / 10);
  sayHere();
}
