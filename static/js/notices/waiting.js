// Counts in the tab's title what waits on the reader, and tells the server what they have seen, which needs no notice.
const { get } = Stepdice.get;

const site = document.getElementById("live").dataset;
const POLL_MS = 60_000;
// A page that was left on a screen has no reader.
const IDLE_MS = 15 * 60_000;

const list = () => document.getElementById("waiting");
let asked = 0;
let prefix = "";
let lastUsed = Date.now();

const isLookedAt = () => !document.hidden && Date.now() - lastUsed < IDLE_MS;

// A swap may have brought a new title.
function show(count) {
  const title = document.title.startsWith(prefix) ? document.title.slice(prefix.length) : document.title;
  prefix = count ? `(${count}) ` : "";
  document.title = prefix + title;
  navigator.setAppBadge?.(count).catch(() => {});
}

// With no connection the count stays as it was.
async function refresh() {
  const turn = ++asked;
  if (list()) {
    await get(site.list, { target: list(), swap: "outerHTML", isWanted: () => turn === asked });
    return show(Number(list().dataset.count));
  }
  const answer = await get(isLookedAt() ? `${site.count}?looking` : site.count);
  if (answer?.status === 200 && turn === asked) show(JSON.parse(answer.responseText).count);
}

if (list() || site.count) {
  if (list()) show(Number(list().dataset.count));
  else refresh();
  // A hidden tab has no stream, and that is when its title is read.
  setInterval(refresh, POLL_MS);
  for (const type of ["pointerdown", "pointermove", "keydown", "wheel", "visibilitychange"]) {
    document.addEventListener(type, () => (lastUsed = Date.now()), { passive: true });
  }
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  document.addEventListener("stepdice:updated", () => {
    const { dataset } = document.getElementById("recount");
    if ("due" in dataset) refresh();
    delete dataset.due;
  });
}

if (site.user) addEventListener("load", () => navigator.serviceWorker?.register(site.worker).catch(() => {}));
else navigator.clearAppBadge?.().catch(() => {});
