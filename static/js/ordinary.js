// Ordinary dice. The result beside them is a copy of the log's latest, so it costs no query and tells no secret.
const { store, stored } = Stepdice.storage;

const OPEN = `${location.pathname}ordinary`;
const byId = (id) => document.getElementById(id);
// The log's lines of ordinary dice, by id, as the page was told them. The log itself may be filtered or trimmed.
const lines = new Map();
// The id of the line that a result is a copy of.
const shown = new WeakMap();

function noteLines(list) {
  if (list.hasAttribute("data-all")) lines.clear();
  for (const line of list.querySelectorAll(":scope > li:has(> .thrown-dice)")) {
    // An update that was overtaken must not revive a roll.
    if (!lines.get(line.id)?.matches(".undone")) lines.set(line.id, line);
  }
}

function showResult({ tumbles }) {
  const result = byId("ordinary-result");
  if (!result) return;
  const line = [...lines.values()]
    .filter((each) => each.matches(`:not(.undone):has(> .thrown-dice${result.dataset.diceOf})`))
    .sort((one, other) => other.dataset.sequence - one.dataset.sequence)[0];
  const parts = [".badge.warning", ".thrown-dice", ".copy-roll"].flatMap((part) => line?.querySelector(part) ?? []);
  if (shown.get(result) === line?.id && result.children.length === parts.length) return;
  shown.set(result, line?.id);
  result.replaceChildren(...parts.map((part) => part.cloneNode(true)));
  htmx.process(result);
  result.classList.toggle("tumble", tumbles);
}

// On the window, so as to be before the log takes its lines.
addEventListener("htmx:oobBeforeSwap", ({ target, detail }) => target.id === "log" && noteLines(detail.fragment), true);

// What was typed is now a button. An empty field also takes away the offer to save it again.
function handOverToSaved() {
  byId("ordinary-save").previousElementSibling?.focus();
  byId("ordinary-dice").value = "";
  byId("ordinary-dice").dispatchEvent(new Event("input", { bubbles: true }));
}

let rolledHere = false;
let savedHere = false;

document.addEventListener("stepdice:done", ({ target }) => {
  savedHere = target.id === "ordinary-save";
  if (!target.matches("#ordinary [hx-post$='/roll/']")) return;
  rolledHere = true;
  store(OPEN, true);
  // Faces are good for one throw.
  if (byId("ordinary-faces")) byId("ordinary-faces").value = "";
});

document.addEventListener("stepdice:updated", () => {
  showResult({ tumbles: true });
  if (rolledHere) byId("ordinary-result")?.scrollIntoView({ block: "nearest" });
  if (savedHere) handOverToSaved();
  rolledHere = savedHere = false;
});

document.addEventListener("change", ({ target }) => {
  if (target.id === "ordinary-physical" && !target.checked) byId("ordinary-faces").value = "";
});

// Once used, the dice stay unfolded on this page until their reader folds them.
document.addEventListener("click", ({ target }) => {
  if (target.closest("#ordinary-fold[open] > summary")) store(OPEN, false);
});

if (byId("ordinary-fold") && stored(OPEN)) byId("ordinary-fold").open = true;
if (byId("log")) noteLines(byId("log"));
showResult({ tumbles: false });
