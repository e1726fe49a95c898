// Shows how typed dice are read, before they are thrown.
import { previewer, TYPING_MS } from "./preview.js";

const readers = new Map();
let typing;

const outputOf = (id) => document.getElementById(`${id}-read`);

function url(id) {
  const field = document.getElementById(id);
  if (field?.value.trim()) return field.dataset.typed + encodeURIComponent(field.value);
  outputOf(id)?.replaceChildren();
}

function read(id) {
  const draw = (html) => outputOf(id) && (outputOf(id).innerHTML = html.trim());
  if (!readers.has(id)) readers.set(id, previewer({ url: () => url(id), draw, stale: (stale) => stale && draw("") }));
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
