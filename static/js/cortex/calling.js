// The terms of a test that is being called.

// Of a form's fields with the same `data-one-of`, only the one that was last given a value keeps it.
document.addEventListener("input", ({ target }) => {
  const group = target.dataset.oneOf;
  if (!group || !(target.type === "checkbox" ? target.checked : target.value)) return;
  for (const field of target.form.elements) {
    if (field === target || field.dataset.oneOf !== group) continue;
    if (field.type === "checkbox") field.checked = false;
    else if (!field.options || [...field.options].some(({ value }) => !value)) field.value = "";
  }
});

// A dialog offers everyone's complications before its last tap says whose test it is. Only theirs are sent.
function dropOthersComplications({ detail: { elt, formData, triggeringEvent } }) {
  const { against } = (triggeringEvent?.submitter ?? elt).dataset;
  if (!against) return;
  const ticks = [...elt.closest("form").querySelectorAll("[data-holder]")];
  const others = ticks.filter(({ dataset }) => dataset.holder && dataset.holder !== against).map(({ value }) => value);
  const kept = formData.getAll("with").filter((id) => !others.includes(id));
  formData.delete("with");
  for (const id of kept) formData.append("with", id);
}
document.addEventListener("htmx:configRequest", dropOthersComplications, true);
