// Tells a newcomer what a word of the tray means: once in this browser, when it first matters, and one at a time.
const { store, stored } = Stepdice.storage;
const { hasRoom } = Stepdice.folding;

const KEY = "explained";
const toldHere = new Set();
const told = () => new Set([...toldHere, ...[stored(KEY) ?? []].flat()]);
const box = () => document.getElementById("first-hint");
const sentence = (word) => document.querySelector(`[data-explains="${word}"]`)?.textContent.trim();
// Each move of the hack has a field of its own.
const moveOf = (tick) => tick.dataset.move ?? tick.name;

const inResult = (selector) => document.querySelector(`:is(.fresh-roll .result, .result.open) ${selector}`);
const result = () => document.querySelector("#dock .result");
const lastRoll = () => result()?.dataset.roll;
const plotPoints = () => document.querySelector("#counter b")?.textContent;
let counted = plotPoints();
// The roll that was the latest when PP were last gained or spent.
let paidAt = null;

// In the order in which they are told. A roll is given one of them, so the rest wait for later rolls.
const OCCASIONS = {
  hitch: () => inResult(".face.hitch"),
  // A failed roll marks its effect die, but achieves nothing with it.
  effect: () => inResult(".facts .effect") && inResult(".face.effect"),
  pp: () => inResult(":is(.buy, #reopen)") || document.querySelector("#pool .badge") || paidAt?.roll === (lastRoll() ?? ""),
};

// The hint on screen: the result that it came with, and whether its occasion lasts.
let shown = null;

function clear() {
  shown = null;
  box().replaceChildren();
}

function tell(word, lasts, { isChoosing = false } = {}) {
  if (told().has(word) || !sentence(word) || "keyboard" in document.documentElement.dataset) return false;
  box().textContent = sentence(word);
  box().classList.toggle("choosing", isChoosing);
  // The smallest phones never have room, so there it lies over the sheet until the next touch.
  box().classList.remove("above");
  box().classList.toggle("above", !hasRoom(isChoosing));
  shown = { result: result()?.id, lasts };
  toldHere.add(word);
  store(KEY, [...told()]);
  return true;
}

let explainedRoll;

function review() {
  if (!box() || document.hidden) return;
  if (shown && !(shown.lasts() && shown.result === result()?.id)) clear();
  const isSpent = inResult(".reading") && explainedRoll === lastRoll();
  if (!shown && !isSpent && Object.entries(OCCASIONS).some(([word, lasts]) => lasts() && tell(word, lasts))) {
    explainedRoll = lastRoll();
  }
}

document.addEventListener("change", ({ target }) => {
  if (!box()) return;
  if (target.closest(".pick, .chip")) paidAt = null;
  const move = target.checked && target.form?.id === "tray" && moveOf(target);
  const { id } = target;
  if (move) tell(move, () => document.getElementById(id)?.checked, { isChoosing: true });
  review();
});
document.addEventListener("pointerdown", () => box()?.matches(".above") && clear());
document.addEventListener("stepdice:updated", () => {
  if (plotPoints() !== counted) paidAt = { roll: lastRoll() ?? "" };
  counted = plotPoints();
  review();
});
for (const type of ["click", "stepdice:done", "htmx:afterSettle", "visibilitychange"]) {
  document.addEventListener(type, review);
}
review();

// With a mouse, a move says it again when pointed at.
document.addEventListener("mouseover", ({ target }) => {
  const chip = target.closest?.("#moves > :is(.chip, .menu)");
  const words = chip && sentence(moveOf(chip.querySelector("input")));
  if (words) chip.title = words;
});
