// On a touch screen a set shows the arrows of one trait: the picked one, or of several the one touched last.
const SETS = "#traits > .panel, #stressed-traits > .panel";
const pickOf = (trait) => trait.querySelector(":scope > .pick input");
const arrowsOf = (trait) => trait.querySelector(":scope > .stepper:not(.counter)");
// The id of the trait touched last, by its set's.
const touched = new Map();

// One that cannot be picked shows them at a tap, and a keyboard shows those that it reaches.
const staysShown = (trait) => (pickOf(trait)?.checked ?? true) || arrowsOf(trait).contains(document.activeElement);

function showArrows() {
  for (const set of document.querySelectorAll(SETS)) {
    const traits = [...set.querySelectorAll(".trait")].filter(arrowsOf);
    const last = traits.find((trait) => trait.id === touched.get(set.id) && staysShown(trait));
    const shown = last ?? traits.findLast((trait) => pickOf(trait)?.checked);
    for (const trait of traits) {
      const { dataset } = arrowsOf(trait);
      if (trait === shown) {
        dataset.picked = trait.querySelector(".name").firstChild.data.trim();
        dataset.pickedDie = trait.querySelector(".die").textContent.trim();
      } else {
        delete dataset.picked;
        delete dataset.pickedDie;
      }
    }
  }
}

function noteTouch({ target }) {
  const [set, trait] = [target.closest(SETS), target.closest(".trait")];
  if (!set || !trait) return;
  touched.set(set.id, trait.id);
  showArrows();
}

document.addEventListener("click", ({ target }) => {
  // A description is part of its trait's row, though not of its name.
  const pick = target.matches(".trait > p.hint.about:not(.sfx)") && pickOf(target.parentElement);
  if (pick && !pick.checked && getSelection().isCollapsed) pick.click();
});
for (const type of ["click", "focusin"]) document.addEventListener(type, noteTouch);
// A swap renders the arrows anew, and one follows whenever a script changes the picks.
for (const type of ["change", "stepdice:updated", "htmx:afterSwap"]) document.addEventListener(type, showArrows);
addEventListener("pageshow", showArrows);
showArrows();
