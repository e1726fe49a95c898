// Switches that a player sets once, such as physical dice, are remembered by the browser.
const { store, stored } = Stepdice.storage;

const key = (field) => (field.dataset.remembered === "here" ? `${location.pathname}${field.id}` : field.id);
const restored = new WeakSet();

// An update may bring a switch that the page did not have.
function restore() {
  for (const field of document.querySelectorAll("[data-remembered]")) {
    if (restored.has(field)) continue;
    restored.add(field);
    if (field.checked || !stored(key(field))) continue;
    field.checked = true;
    field.dispatchEvent(new Event("change", { bubbles: true }));
  }
}

document.addEventListener("change", ({ target }) => {
  if (target.hasAttribute("data-remembered")) store(key(target), target.checked);
});
document.addEventListener("stepdice:updated", restore);
restore();
