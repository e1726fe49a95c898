// Shows pushes, and a plain page when the site cannot be reached. It keeps no copy of any page, so it can serve neither
// a stale sheet nor someone else's. The server puts SITE before it.
const OFFLINE_HEADERS = {
  "Content-Type": "text/html; charset=utf-8",
  "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'",
};

addEventListener("install", () => skipWaiting());

// With a preload, a page is asked for while this worker is still starting.
addEventListener("activate", (event) => event.waitUntil(Promise.all([registration.navigationPreload?.enable(), clients.claim()])));

async function pageFor({ preloadResponse, request }) {
  try {
    return (await preloadResponse) ?? (await fetch(request));
  } catch {
    return new Response(SITE.offline, { status: 503, headers: OFFLINE_HEADERS });
  }
}

addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate" && event.request.method === "GET") event.respondWith(pageFor(event));
});

// Safari ends a subscription whose push shows nothing, so each one is shown. A campaign's newest replaces its last.
addEventListener("push", (event) => {
  const { title, body, path, tag } = event.data.json();
  event.waitUntil(registration.showNotification(title, { body, tag, renotify: true, data: path, icon: SITE.icon, badge: SITE.badge }));
});

async function show(path) {
  const url = new URL(path, location.origin).href;
  const open = (await clients.matchAll({ type: "window" })).find((client) => client.url === url);
  return open ? open.focus() : clients.openWindow(url);
}

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data));
});
