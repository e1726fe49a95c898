// The creation form's rows of traits. A set and a trait with sub-traits each hold a list, and a button that adds to it.
const HOLDER = "li, section";

document.addEventListener("click", ({ target }) => {
  const button = target.closest(".creation :is([data-adds-row], [data-drops])");
  const holder = button?.closest(HOLDER);
  if (!holder) return;
  if (button.matches("[data-drops]")) drop(holder);
  else add(holder.querySelector("[data-list]")).querySelector("input").focus();
});

// A reload or a change of language comes back to the preset that was chosen.
document.addEventListener("htmx:afterSwap", ({ target, detail }) => {
  if (target.id === "creation") history.replaceState(null, "", detail.xhr.responseURL);
});

document.addEventListener("stepdice:restoring", ({ detail: names }) => {
  for (const list of document.querySelectorAll(".creation section > [data-list]")) restore(list, names);
});

function restore(list, names) {
  const start = `${list.dataset.list}.`;
  const numbers = names.filter((name) => name.startsWith(start)).map((name) => parseInt(name.slice(start.length)));
  while (list.dataset.rows <= Math.max(...numbers)) add(list);
  for (const row of [...list.children]) {
    const subs = row.querySelector("[data-list]");
    if (!names.includes(row.querySelector("input").name)) row.remove();
    else if (subs) restore(subs, names);
  }
}

function add(list) {
  const blank = list.closest("section").querySelector(list.matches(".subs") ? "[data-new-sub-row]" : "[data-new-row]");
  const row = blank.content.firstElementChild.cloneNode(true);
  const path = `${list.dataset.list}.${list.dataset.rows++}`;
  for (const field of row.querySelectorAll("[name]")) field.name = field.name.replace("#", path);
  for (const subs of row.querySelectorAll("[data-list]")) subs.dataset.list = subs.dataset.list.replace("#", path);
  list.append(row);
  return row;
}

function drop(row) {
  const neighbour = row.nextElementSibling ?? row.previousElementSibling;
  const adder = row.parentElement.closest(HOLDER).querySelector(":scope > [data-adds-row]");
  (neighbour?.querySelector("[data-drops]") ?? adder).focus();
  row.remove();
}
