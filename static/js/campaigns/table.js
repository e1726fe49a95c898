// The table page's small conveniences.
const { showTrouble } = Stepdice.refusal;

document.addEventListener("click", ({ target }) => {
  const everyone = target.closest("[data-ticks-party]");
  if (!everyone) return;
  const ticks = [...everyone.form.querySelectorAll("[data-in-party]")];
  const all = ticks.every((tick) => tick.checked);
  for (const tick of ticks) tick.checked = !all;
});

document.addEventListener("htmx:confirm", (event) => {
  const form = event.detail.elt.closest("form[data-needs-tick]");
  if (!form || form.querySelector("input:checked")) return;
  event.preventDefault();
  showTrouble(event.detail.elt, form.dataset.needsTick);
});

document.addEventListener("stepdice:done", ({ target }) => {
  // The faces of physical dice are good for one throw.
  const included = target.getAttribute("hx-include");
  const sent = [...(target.closest("form")?.elements ?? []), ...(included ? document.querySelectorAll(included) : [])];
  for (const field of sent) if (field.hasAttribute("data-once")) field.value = "";
  if (target.dataset.then) location.assign(target.dataset.then);
});

// A choice in the select makes the fields that it names beside the point.
function disableUnused() {
  for (const select of document.querySelectorAll("[data-disables]")) {
    document.getElementById(select.dataset.disables).disabled = Boolean(select.value);
  }
}
document.addEventListener("change", disableUnused);
document.addEventListener("stepdice:updated", disableUnused);
