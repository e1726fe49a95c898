// Ordinary dice. The result beside them is a copy of the log's latest, so it costs no query and tells no secret.
const { store, stored } = Stepdice.storage;

const OPEN = `${location.pathname}ordinary`;
const byId = (id) => document.getElementById(id);
// The id of the line that a result is a copy of.
const shown = new WeakMap();

function showResult({ tumbles }) {
  const result = byId("ordinary-result");
  if (!result) return;
  const dice = document.querySelector(`#log > li:not(.undone) > .thrown-dice${result.dataset.diceOf}`);
  const line = dice?.parentElement.id;
  const parts = [dice, dice?.parentElement.querySelector(".copy-roll")].filter(Boolean);
  if (shown.get(result) === line && result.children.length === parts.length) return;
  shown.set(result, line);
  result.replaceChildren(...parts.map((part) => part.cloneNode(true)));
  htmx.process(result);
  result.classList.toggle("tumble", tumbles);
}

let rolledHere = false;

document.addEventListener("stepdice:done", ({ target }) => {
  if (!target.matches("#ordinary [hx-post$='/roll/']")) return;
  rolledHere = true;
  store(OPEN, true);
  // Faces are good for one throw.
  if (byId("ordinary-faces")) byId("ordinary-faces").value = "";
});

document.addEventListener("stepdice:updated", () => {
  showResult({ tumbles: true });
  if (rolledHere) byId("ordinary-result")?.scrollIntoView({ block: "nearest" });
  rolledHere = false;
});

document.addEventListener("change", ({ target }) => {
  if (target.id === "ordinary-physical" && !target.checked) byId("ordinary-faces").value = "";
});

// Once used, the dice stay unfolded on this page until their reader folds them.
document.addEventListener("click", ({ target }) => {
  if (target.closest("#ordinary-fold[open] > summary")) store(OPEN, false);
});

if (byId("ordinary-fold") && stored(OPEN)) byId("ordinary-fold").open = true;
showResult({ tumbles: false });
