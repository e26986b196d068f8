// The switch for notifications on this device, or else what it would take to have them.

const panel = document.querySelector("#device");
const button = panel.querySelector("button");
const trouble = panel.querySelector(".error");
const { url, key, endpoint } = panel.dataset;
const LABELS = { off: "Turn them on", on: "Turn them off" };

class Refusal extends Error {}

let state;

function show(next) {
  state = next;
  for (const part of panel.querySelectorAll("[data-state]")) {
    part.hidden = part.dataset.state !== state;
  }
  button.parentElement.hidden = !LABELS[state];
  button.textContent = LABELS[state] ?? "";
  button.classList.toggle("primary", state === "off");
}

function obstacle() {
  if (!isSecureContext) return "insecure";
  if ("PushManager" in window && "Notification" in window && navigator.serviceWorker) {
    return Notification.permission === "denied" ? "blocked" : null;
  }
  // An iPad says that it is a Mac.
  if (!/iPhone|iPad|Macintosh/.test(navigator.userAgent) || !navigator.maxTouchPoints)
    return "unable";
  return navigator.standalone ? "old-iphone" : "iphone";
}

async function pushManager() {
  await navigator.serviceWorker.register("/service-worker.js");
  return (await navigator.serviceWorker.ready).pushManager;
}

async function tell(fields) {
  const token = document.querySelector("[name=csrfmiddlewaretoken]").value;
  const response = await fetch(url, {
    method: "POST",
    headers: { "X-CSRFToken": token },
    body: new URLSearchParams(fields),
  });
  if (response.status === 400) throw new Refusal(await response.text());
  if (response.status !== 204) throw new Refusal("That was not saved. Open this page again.");
}

async function turnOn() {
  // First, since Safari asks only in direct answer to a press.
  if ((await Notification.requestPermission()) !== "granted") return obstacle() ?? "off";
  const manager = await pushManager();
  // One that is left over may be dead, or for another key.
  await (await manager.getSubscription())?.unsubscribe();
  const made = await manager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  await tell({ endpoint: made.endpoint, ...made.toJSON().keys });
  return "on";
}

async function turnOff() {
  await tell({ stop: "" });
  await (await (await pushManager()).getSubscription())?.unsubscribe();
  return "off";
}

async function firstState() {
  const subscription = await (await pushManager()).getSubscription();
  return subscription?.endpoint === endpoint ? "on" : "off";
}

button.addEventListener("click", async () => {
  if (panel.hasAttribute("aria-busy")) return;
  panel.setAttribute("aria-busy", "true");
  trouble.hidden = true;
  try {
    show(await (state === "on" ? turnOff() : turnOn()));
  } catch (error) {
    trouble.textContent =
      error instanceof Refusal
        ? error.message
        : "The browser could not do that. Check your connection, and that this is no private window.";
    trouble.hidden = false;
  }
  panel.removeAttribute("aria-busy");
});

if (obstacle()) show(obstacle());
else firstState().then(show, () => show("unable"));
