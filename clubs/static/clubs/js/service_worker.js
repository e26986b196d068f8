// Shows pushed alerts, and a plain page when the site is out of reach. It keeps no cache, so it
// can never give out a private page or an old script. Its address sets `self.ICONS`.

const OFFLINE_PAGE = `<!DOCTYPE html>
<html lang="en-GB">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>No connection · Clubnight</title>
<style>
  body { max-width: 26rem; margin: 20vh auto 0; padding: 1rem; background: #14533c; color: #f7f2e4;
    font: 1.125rem/1.5 system-ui, sans-serif; text-align: center; }
  h1 { font: 700 1.75rem/1.2 Georgia, serif; }
  button { padding: 0.75rem 1.5rem; border: 0; border-radius: 0.5rem; background: #e2b24a;
    color: #2a1f04; font: inherit; font-weight: 700; }
</style>
<body ononline="location.reload()">
<main>
  <h1>Clubnight cannot be reached</h1>
  <p>Check your Wi-Fi or signal. If they are working, the site may be down for a moment.</p>
  <button onclick="location.reload()">Try again</button>
</main>`;

function offlinePage() {
  const headers = { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store" };
  return new Response(OFFLINE_PAGE, { status: 503, headers });
}

async function fromTheSite({ request, preloadResponse }) {
  return (await preloadResponse) ?? fetch(request);
}

async function openPage(path) {
  const url = new URL(path, self.location.origin).href;
  const windows = await self.clients.matchAll({ type: "window" });
  // Never by turning another window, which may be at a table or half-way through a form.
  const open = windows.find((one) => one.url === url);
  return open ? open.focus() : self.clients.openWindow(url);
}

self.addEventListener("install", () => self.skipWaiting());

// So that no page waits for this worker to wake.
self.addEventListener("activate", (event) => {
  event.waitUntil(self.registration.navigationPreload?.enable());
});

self.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate" && event.request.method === "GET") {
    event.respondWith(fromTheSite(event).catch(offlinePage));
  }
});

self.addEventListener("push", (event) => {
  const { title, body, path, tag } = event.data.json();
  const pictures = { icon: `${self.ICONS}icon-192.png`, badge: `${self.ICONS}badge-96.png` };
  event.waitUntil(
    self.registration.showNotification(title, { body, tag, data: path, ...pictures }),
  );
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data));
});
