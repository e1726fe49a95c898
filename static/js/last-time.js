// "Last time" greets its reader until they close it. Closed on the same evening, it is back when they return.
const { store, stored } = Stepdice.storage;

const EVENING_MS = 12 * 60 * 60 * 1000;
const greeting = () => document.querySelector("#last-time[data-session]");
const key = () => `greeted:${document.getElementById("live").dataset.user}:${document.body.dataset.page.split(" ")[2]}`;
// For a browser that keeps nothing.
let closed;

function greet() {
  const { session, ended } = greeting()?.dataset ?? {};
  const last = session && (closed ?? stored(key()));
  const isClosed = last?.session === session && (last?.at > Date.parse(ended) + EVENING_MS || Date.now() < last?.at + EVENING_MS);
  document.documentElement.classList.toggle("greets", Boolean(session) && !isClosed);
}

document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-dismisses-last-time]")) return;
  closed = { session: greeting().dataset.session, at: Date.now() };
  store(key(), closed);
  greet();
  document.getElementById("main").focus({ preventScroll: true });
});

greet();
document.addEventListener("stepdice:updated", greet);
