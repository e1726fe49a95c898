// The table page's small conveniences.
const { showTrouble } = Stepdice.refusal;

document.addEventListener("click", ({ target }) => {
  const everyone = target.closest("[data-ticks-party]");
  if (!everyone) return;
  const ticks = [...everyone.form.querySelectorAll("[data-in-party]")];
  const all = ticks.every((tick) => tick.checked);
  for (const tick of ticks) tick.checked = !all;
  follow();
});

document.addEventListener("htmx:confirm", (event) => {
  const form = event.detail.elt.closest("form[data-needs-tick]");
  if (!form || form.querySelector("[name=characters]:checked")) return;
  event.preventDefault();
  showTrouble(event.detail.elt, form.dataset.needsTick);
});

document.addEventListener("stepdice:done", ({ target }) => {
  // The faces of physical dice, and the opposition's picked dice, are good for one throw.
  const included = target.getAttribute("hx-include");
  const sent = [...(target.closest("form")?.elements ?? []), ...(included ? document.querySelectorAll(included) : [])];
  for (const field of sent.filter((field) => field.hasAttribute("data-once"))) {
    if (field.type === "checkbox") field.checked = false;
    else field.value = "";
  }
});

// A choice in the select makes the fields that it names beside the point.
function disableUnused() {
  for (const select of document.querySelectorAll("[data-disables]")) {
    document.getElementById(select.dataset.disables).disabled = Boolean(select.value);
  }
}
document.addEventListener("change", disableUnused);
document.addEventListener("stepdice:updated", disableUnused);

// A character's stress is offered as opposition while they are ticked.
function follow() {
  for (const part of document.querySelectorAll("[data-follows]")) {
    part.hidden = !document.getElementById(part.dataset.follows)?.checked;
    if (part.hidden) for (const tick of part.querySelectorAll("input")) tick.checked = false;
  }
}

for (const name of ["change", "stepdice:updated"]) document.addEventListener(name, follow);
