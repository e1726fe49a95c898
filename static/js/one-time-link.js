// A one-time link's secret is its fragment, which no server or proxy is sent. This posts it, to ask what it opens.
const form = document.querySelector("form[data-reads-link]");

function ask() {
  if (!location.hash) return;
  form.elements.link.value = location.hash;
  // The fragment stays, so that "Open in the browser" in a chat app still has the whole link.
  form.action = location.href;
  form.submit();
}

if (form) {
  if (form.dataset.readsLink === "now") ask();
  addEventListener("hashchange", ask);
}
