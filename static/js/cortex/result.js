// The latest roll: shown and announced when fresh, and read another way at a tap.
const { showTrouble } = Stepdice.refusal;
const { forget, store, stored } = Stepdice.storage;
const { morphing, onDockUpdate, previewer } = Stepdice.preview;

const result = () => document.querySelector("#dock .result");
const known = new Set([result()?.id, result()?.dataset.roll]);
// A settled roll is shown only until play moves on, but for its offer to spend PP. The log keeps it.
const showSettled = (shown) => document.documentElement.classList.toggle("fresh-roll", shown);
const hideContest = (hidden) => document.documentElement.classList.toggle("contest-read", hidden);
let current = result()?.id;
const calls = () => [...document.querySelectorAll("#prompt > .prompt:not(.foe)")].map((prompt) => prompt.textContent).join();
let called = calls();

// The roll whose offer was closed. The browser keeps it through a reload.
const DECLINED = `draft:declined:${location.pathname}`;
function hideOffer(hidden) {
  document.documentElement.classList.toggle("offer-declined", hidden);
  if (hidden) store(DECLINED, result()?.dataset.roll);
  else forget(DECLINED);
}
hideOffer(Boolean(result()) && stored(DECLINED) === result().dataset.roll);

function announce() {
  const lines = [...result().querySelectorAll("[data-spoken]")].map((line) => line.innerText);
  document.getElementById("announcer").textContent = lines.join(". ").replace(/\s+/g, " ");
}

// How the player reads the open roll, if not as suggested. The browser keeps it through a reload.
const KEY = `draft:reading:${location.pathname}`;
let wanted = null;
let isShown = true;

const show = previewer({
  url: () => wanted && `${result().dataset.preview}?${wanted.query}`,
  swap: () => morphing(wanted.id),
  shown() {
    isShown = true;
    announce();
  },
  stale: (stale) => result()?.parentElement.classList.toggle("stale", stale),
});

function read(query) {
  wanted = { id: result().id, query };
  store(KEY, wanted);
  isShown = false;
  // Live updates would put the suggestion back.
  result().parentElement.toggleAttribute("data-own", true);
  show();
}

function dropReading() {
  wanted = null;
  isShown = true;
  forget(KEY);
  // Overtakes an answer that is on its way.
  show();
}

const earlier = stored(KEY);
if (earlier && earlier.id === result()?.id) read(earlier.query);
else if (earlier) forget(KEY);

// A click that settles the roll waits for the choice made just before it.
document.addEventListener("htmx:confirm", async (event) => {
  if (isShown || event.defaultPrevented || !event.target.matches('#choice, [hx-include*="#shown"]')) return;
  event.preventDefault();
  const { id } = wanted;
  await show();
  if (result()?.id !== id) return;
  if (isShown) event.detail.issueRequest(true);
  else showTrouble(event.target, document.getElementById("unread").textContent);
});

document.addEventListener("click", ({ target }) => {
  const control = target.closest("[data-reads]");
  if (control) read(control.dataset.reads);
  const dismiss = target.closest("[data-dismisses]");
  if (!dismiss) return;
  if (dismiss.dataset.dismisses === "contest") hideContest(true);
  else {
    showSettled(false);
    hideOffer(true);
  }
  document.getElementById("roll")?.focus();
});
document.addEventListener("stepdice:updated", () => {
  if (!document.getElementById("prompt-contest")) hideContest(false);
});
document.addEventListener("change", ({ target }) => {
  if (target.matches("select[data-heroic]")) read(target.value);
  else if (target.closest(".pick, .sfx")) showSettled(false);
});

document.addEventListener("stepdice:done", ({ target }) => {
  if (target.closest("#counter .counter")) hideOffer(false);
  else if (!target.closest("#dock, #saved-pools")) showSettled(false);
});

// The tray or its prompt already shows what these did. A toast that says "it had already counted" is news.
let isInTray = false;
document.addEventListener("stepdice:done", ({ target }) => {
  isInTray = target.matches("#tray, #reopen, .result.open *, .saved-pool, .prompt.foe button");
});
document.addEventListener("htmx:oobAfterSwap", ({ detail }) => {
  if (detail.target.id !== "toast") return;
  if (isInTray) detail.target.querySelector("span:not(:has(b))")?.classList.add("in-tray");
  isInTray = false;
});

onDockUpdate(() => {
  const shown = result();
  const newlyCalled = calls() !== called;
  called = calls();
  if (shown?.id === current) {
    if (newlyCalled) showSettled(false);
    if (wanted) show();
    return;
  }
  const wasOpen = current === `open-${shown?.dataset.roll}`;
  current = shown?.id;
  dropReading();
  hideOffer(false);
  // An undo brings back an earlier roll, which is no news.
  showSettled(Boolean(shown) && (wasOpen || !known.has(shown.id)));
  if (!shown) return;
  if (!known.has(shown.dataset.roll)) shown.querySelector(".dice").classList.add("tumble");
  known.add(shown.id).add(shown.dataset.roll);
  announce();
});
