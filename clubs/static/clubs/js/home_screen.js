// Plain HTTP and some private windows allow no service worker, and the pages need none.
addEventListener("load", () => {
  navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
});
