// A complication belongs to the roll that showed when its first letter was typed, even if another has come since.
const rolls = new WeakMap();

const shownRoll = (form) => JSON.parse(form.getAttribute("hx-vals")).roll;

document.addEventListener("input", ({ target: { form, value } }) => {
  if (!form?.matches(".complicating")) return;
  if (!value) rolls.delete(form);
  else if (!rolls.has(form)) rolls.set(form, shownRoll(form));
});
document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (rolls.has(detail.elt)) detail.parameters.roll = rolls.get(detail.elt);
});
document.addEventListener("stepdice:done", ({ target }) => rolls.delete(target));
