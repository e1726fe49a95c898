// Shows how typed dice are read, before they are thrown.
const { previewer, TYPING_MS } = Stepdice.preview;

const readers = new Map();
let typing;

const outputOf = (id) => document.getElementById(`${id}-read`);

function url(id) {
  const field = document.getElementById(id);
  if (field?.value.trim()) return field.dataset.typed + encodeURIComponent(field.value);
  outputOf(id)?.replaceChildren();
}

function read(id) {
  const swap = () => ({ target: outputOf(id), swap: "innerHTML" });
  const stale = (isStale) => isStale && outputOf(id)?.replaceChildren();
  if (!readers.has(id)) readers.set(id, previewer({ url: () => url(id), swap, stale }));
  readers.get(id)();
}

document.addEventListener("input", ({ target }) => {
  if (!target.matches("[data-typed]")) return;
  clearTimeout(typing);
  typing = setTimeout(read, TYPING_MS, target.id);
});
document.addEventListener("reset", ({ target }) => {
  for (const output of target.querySelectorAll(".as-read")) output.replaceChildren();
});
