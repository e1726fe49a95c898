// A change of language loads the page again, at the address that it has by then and with what was entered in its forms.
const { isDraft, isTick } = Stepdice.drafts;
const { forget, store, stored } = Stepdice.storage;

const KEY = `draft:language:${location.pathname}`;
// A live page keeps its own drafts.
const FIELDS = "body:not([data-page]) main form :is(input, textarea)[name]:not([type=password], [data-in-place])";

const isEntered = (field) => (isTick(field) ? field.checked !== field.defaultChecked : isDraft(field));
const propertyOf = (field) => (isTick(field) ? "checked" : "value");

// Each field under its name and its place among its namesakes.
function fields() {
  const all = [...document.querySelectorAll(FIELDS)];
  return all.map((field) => [`${field.name} ${all.filter(({ name }) => name === field.name).indexOf(field)}`, field]);
}

document.addEventListener("submit", ({ target: form }) => {
  if (!form.elements.language || !form.elements.next) return;
  form.elements.next.value = location.pathname + location.search + location.hash;
  const entered = fields().filter(([, field]) => isEntered(field)).map(([key, field]) => [key, field[propertyOf(field)]]);
  store(KEY, { names: fields().map(([, field]) => field.name), entered });
});

addEventListener("DOMContentLoaded", () => {
  const kept = stored(KEY);
  if (!kept) return;
  forget(KEY);
  // A form whose rows can be added and removed first gets the rows that it had.
  document.dispatchEvent(new CustomEvent("stepdice:restoring", { detail: kept.names }));
  const entered = new Map(kept.entered);
  for (const [key, field] of fields()) if (entered.has(key)) field[propertyOf(field)] = entered.get(key);
});
