// A one-time link's secret is its fragment, which no server or proxy is sent. This posts it, to ask what it opens.
const SECRET = /^#[0-9a-f]{32}/;
const PATIENCE_MS = 20_000;
const form = document.querySelector("form[data-reads-link]");

if (form && location.hash) {
  form.elements.link.value = location.hash;
  // The fragment stays, so that "Open in the browser" in a chat app still has the whole link.
  form.action = location.href;
  form.submit();
}

// On a slow line a second tap would drop the first answer, which alone has the session, and find the link used.
let agreedAt = -Infinity;
document.querySelector("[name=asked]")?.form.addEventListener("submit", (event) => {
  if (event.timeStamp - agreedAt < PATIENCE_MS) event.preventDefault();
  else agreedAt = event.timeStamp;
});

// A second link in the same tab differs only by its fragment, so the browser loads nothing by itself.
addEventListener("hashchange", () => {
  if (SECRET.test(location.hash)) location.search = `?${Date.now()}`;
});
