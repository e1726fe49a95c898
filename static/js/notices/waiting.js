// Counts in the tab's title what waits on the reader, and tells the server what they have seen, which needs no notice.
const { get } = Stepdice.get;

const site = document.getElementById("live").dataset;
const title = document.title;
const POLL_MS = 60_000;

const list = () => document.getElementById("waiting");
let asked = 0;

function show(count) {
  document.title = count ? `(${count}) ${title}` : title;
  navigator.setAppBadge?.(count).catch(() => {});
}

// With no connection the count stays as it was.
async function refresh() {
  const turn = ++asked;
  if (list()) {
    await get(site.list, { target: list(), swap: "outerHTML", isWanted: () => turn === asked && !list().matches(":focus-within") });
    return show(Number(list().dataset.count));
  }
  const answer = await get(document.hidden ? site.count : `${site.count}?looking`);
  if (answer?.status === 200 && turn === asked) show(JSON.parse(answer.responseText).count);
}

if (list() || site.count) {
  if (list()) show(Number(list().dataset.count));
  else refresh();
  // A hidden tab has no stream, and that is when its title is read.
  setInterval(refresh, POLL_MS);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  document.addEventListener("stepdice:updated", () => {
    const { dataset } = document.getElementById("recount");
    if ("due" in dataset) refresh();
    delete dataset.due;
  });
}

if (site.user) addEventListener("load", () => navigator.serviceWorker?.register(site.worker).catch(() => {}));
