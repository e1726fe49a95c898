// Filters the log and pages back through it. Unfiltered, it is kept current like any page's.
import { showTrouble } from "../refusal.js";
import { seen } from "../update.js";

const log = document.getElementById("log");
const earlier = document.getElementById("earlier");
const filters = () => document.getElementById("log-filters");
const query = () => new URLSearchParams(new FormData(filters()));
const sequence = (line) => Number(line?.dataset.sequence ?? 0);

let shown = { query: String(query()), seen: seen() };

// Adds a page of lines. The newest page replaces what is there, unless the two overlap.
async function load(before) {
  const asked = { query: String(query()), seen: seen() };
  const url = `${filters().getAttribute("action")}?${asked.query}${before ? `&before=${before}` : ""}`;
  const answer = await fetch(url, { headers: { "HX-Request": "true" } }).catch(() => null);
  if (!answer?.ok) return showTrouble(filters(), document.getElementById("live").dataset.failed);
  const page = document.createElement("template");
  page.innerHTML = await answer.text();
  if (asked.query !== String(query())) return;

  const lines = [...page.content.children];
  const fresh = lines.filter((line) => !document.getElementById(line.id));
  const overlaps = !before && asked.query === shown.query && fresh.length < lines.length;
  if (before) log.append(...fresh);
  else if (overlaps) log.replaceChildren(...[...log.children, ...fresh].sort((a, b) => sequence(b) - sequence(a)));
  else log.replaceChildren(...lines);
  if (!overlaps) earlier.hidden = !answer.headers.has("Stepdice-More");
  if (!before) shown = asked;
  log.toggleAttribute("data-filtered", [...query().values()].some(Boolean));
  if (before) log.toggleAttribute("data-whole", true);
  htmx.process(log);
  htmx.trigger(log, "htmx:afterSettle");
  // What came in meanwhile may have just been replaced.
  if (!before && seen() > asked.seen) load();
}

document.addEventListener("change", ({ target }) => target.form === filters() && load());
earlier.addEventListener("click", () => load(sequence(log.lastElementChild)));
document.addEventListener("stepdice:updated", () => {
  if (!log.hasAttribute("data-filtered")) earlier.hidden = sequence(log.lastElementChild) <= 1;
  else if (seen() > shown.seen) load();
});
log.addEventListener("stepdice:outdated", (event) => {
  event.preventDefault();
  log.replaceChildren();
});
