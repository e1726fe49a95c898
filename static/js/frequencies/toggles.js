// Keeps the toggles above the dials in step with each other. The stylesheet picks the pool to show for them.
const helpers = () => [...document.querySelectorAll("#helpers [type=checkbox]")];
const ticked = () => helpers().some((helper) => helper.checked);
let helped = false;

// The helpers' die goes with the last of them, whether they were unticked or an update took them away (F4).
function followHelpers() {
  const synchronised = document.getElementById("synchronised");
  if (synchronised && ticked() !== helped) synchronised.checked = ticked();
  helped = ticked();
}

document.addEventListener("change", ({ target }) => {
  if (target.id === "synchronised" && !target.checked) for (const helper of helpers()) helper.checked = false;
  followHelpers();
});
document.addEventListener("stepdice:updated", followHelpers);

// Modifiers, helpers and faces are for one roll. Secrecy lasts until it is switched off.
document.addEventListener("stepdice:done", ({ target }) => {
  if (!target.matches(".dial")) return;
  for (const field of document.querySelectorAll("#radio input:not(#secret, #about)")) {
    if (field.type === "checkbox") field.checked = false;
    else field.value = "";
  }
});
