// The creation form's rows of traits.
document.addEventListener("click", ({ target }) => {
  const section = target.closest("[data-adds-row], [data-drops]")?.closest("section");
  if (!section) return;
  if (target.closest("[data-drops]")) drop(target.closest("li"), section);
  else add(section);
});

function add(section) {
  const blank = section.querySelector("template");
  const row = blank.content.firstElementChild.cloneNode(true);
  const number = blank.dataset.rows++;
  for (const field of row.querySelectorAll("[name]")) field.name = field.name.replace("#", number);
  section.querySelector("ul").append(row);
  row.querySelector("input").focus();
}

function drop(row, section) {
  const neighbour = row.nextElementSibling ?? row.previousElementSibling;
  (neighbour?.querySelector("[data-drops]") ?? section.querySelector("[data-adds-row]")).focus();
  row.remove();
}
