// Keeps a phone's screen on through other people's turns. Only HTTPS allows it.

export function stayAwake() {
  const request = () => document.hidden || navigator.wakeLock?.request().catch(() => {});
  // The browser lets go whenever the page is hidden.
  addEventListener("visibilitychange", request);
  request();
}
