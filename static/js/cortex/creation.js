// The creation form's rows of traits.
document.addEventListener("click", ({ target }) => {
  const section = target.closest("[data-adds-row], [data-drops]")?.closest("section");
  if (!section) return;
  if (target.closest("[data-drops]")) drop(target.closest("li"), section);
  else add(section).querySelector("input").focus();
});

document.addEventListener("stepdice:restoring", ({ detail: names }) => {
  for (const blank of document.querySelectorAll("template[data-rows]")) {
    const section = blank.closest("section");
    const [start] = blank.content.querySelector("input").name.split("#");
    const numbers = names.filter((name) => name.startsWith(start)).map((name) => parseInt(name.slice(start.length)));
    while (blank.dataset.rows <= Math.max(...numbers)) add(section);
    for (const row of section.querySelectorAll("li")) if (!names.includes(row.querySelector("input").name)) row.remove();
  }
});

function add(section) {
  const blank = section.querySelector("template");
  const row = blank.content.firstElementChild.cloneNode(true);
  const number = blank.dataset.rows++;
  for (const field of row.querySelectorAll("[name]")) field.name = field.name.replace("#", number);
  section.querySelector("ul").append(row);
  return row;
}

function drop(row, section) {
  const neighbour = row.nextElementSibling ?? row.previousElementSibling;
  (neighbour?.querySelector("[data-drops]") ?? section.querySelector("[data-adds-row]")).focus();
  row.remove();
}
