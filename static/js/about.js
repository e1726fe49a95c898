// Sends what a roll is for with whichever control makes it, and empties the field once it has counted.
const sent = new WeakMap();

document.addEventListener("htmx:configRequest", ({ detail: { elt, path, verb, formData } }) => {
  const isFor = (field) => field.dataset.about.split(" ").some((action) => path.endsWith(`/${action}/`));
  const field = [...document.querySelectorAll("[data-about]")].find(isFor);
  sent.delete(elt);
  if (verb !== "post" || !field?.value.trim() || formData.get("about")) return;
  formData.set("about", field.value);
  sent.set(elt, [field, field.value]);
});

document.addEventListener("stepdice:done", ({ target }) => {
  const [field, text] = sent.get(target) ?? [];
  if (field && field.value === text) field.value = "";
});
