// The doom dice that the GM has tapped are the ones that are stepped or spent.
const { showTrouble } = Stepdice.refusal;

const dice = () => [...document.querySelectorAll("#doom [name=doom]")];
const chosen = () => dice().filter((die) => die.checked);

// The size that the die being stepped will have, and that size once the step has counted.
let becomes = null;
let stepped = null;
// It is chosen only because it was stepped, and would make the next test roll it alone.
let lingers = false;

function nameTheDie(event) {
  const { elt: button, formData } = event.detail;
  const stepper = button.closest("#doom-stepper");
  if (!stepper) return;
  const [die, ...others] = chosen();
  if (!die || others.length) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return showTrouble(button, stepper.dataset.needsOne);
  }
  const ladder = stepper.dataset.ladder.split(" ");
  becomes = ladder[ladder.indexOf(die.value) + Number(formData.get("by"))];
  formData.set("die", die.value);
}
document.addEventListener("htmx:configRequest", nameTheDie, true);

document.addEventListener("stepdice:done", ({ target }) => {
  if (target.closest("#doom-stepper")) stepped = { size: becomes };
  else if (target.closest("#spend-doom")) for (const die of dice()) die.checked = false;
});

// The pool is drawn by size, so a stepped die is another element. It stays chosen, for the next step.
function followStep() {
  if (!stepped) return;
  const same = dice().findLast(({ value }) => value === stepped.size);
  for (const die of dice()) die.checked = die === same;
  stepped = null;
  lingers = true;
}

function letGo({ type, target }) {
  const inPool = Boolean(target.closest?.("#doom"));
  if (type === "change" ? !inPool : inPool) return;
  if (lingers && !inPool) for (const die of dice()) die.checked = false;
  lingers = false;
}
for (const type of ["pointerdown", "keydown", "change"]) document.addEventListener(type, letGo, true);

// The dialog opens on the chosen die. If the one that it last had is gone, it takes the smallest.
function offerChosen() {
  const sizes = [...document.querySelectorAll("#spent-die input")];
  const tapped = !sizes[0]?.closest("dialog").open && sizes.find(({ value }) => value === chosen()[0]?.value);
  const choice = tapped || sizes.find(({ checked }) => checked) || sizes[0];
  if (choice) choice.checked = true;
}

document.addEventListener("stepdice:updated", followStep);
for (const type of ["change", "stepdice:updated"]) document.addEventListener(type, offerChosen);
