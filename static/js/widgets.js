// Small behaviours that markup asks for with data attributes.
const { openLazy } = Stepdice.lazyDialogs;

// Resolves to whether it worked.
async function copy(field) {
  field.select();
  const byCommand = () => document.execCommand("copy");
  // The clipboard API is missing over plain HTTP, and an app's own browser may forbid it.
  return navigator.clipboard?.writeText(field.value).then(() => true, byCommand) ?? byCommand();
}

function isOutside(element, x, y) {
  const box = element.getBoundingClientRect();
  return x < box.left || x > box.right || y < box.top || y > box.bottom;
}

const closeMenus = (keep) => {
  for (const menu of document.querySelectorAll("details.menu[open]")) if (!menu.contains(keep)) menu.open = false;
};

// A press on the backdrop reaches the dialog itself. Selecting text may end out there, but does not begin there.
let backdrop = null;
document.addEventListener("pointerdown", ({ target, clientX, clientY }) => {
  backdrop = target instanceof HTMLDialogElement && isOutside(target, clientX, clientY) ? target : null;
});

document.addEventListener("click", async ({ target }) => {
  closeMenus(target);
  const control = target.closest("[data-opens], [data-closes], [data-copies], [data-prints]");
  if (target === backdrop) target.close();
  if (!control) return;
  const { opens, copies, copied } = control.dataset;
  if (!copies) closeMenus(null);
  if ("closes" in control.dataset) control.closest("dialog").close();
  const dialog = opens && document.getElementById(opens);
  if (dialog?.hasAttribute("data-lazy")) openLazy(dialog, control);
  else if (dialog) dialog.showModal();
  if ("prints" in control.dataset) print();
  if (copies) {
    await copy(document.getElementById(copies));
    control.textContent = copied;
  }
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  document.activeElement.closest("details.menu[open]")?.querySelector("summary").focus();
  closeMenus(null);
});

// A plain form has no idempotency key, and a second post would drop the first answer's cookie.
const RESUBMIT_MS = 3000;
const submitted = new WeakMap();
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
  if (event.timeStamp - (submitted.get(form) ?? -Infinity) < RESUBMIT_MS) event.preventDefault();
  else submitted.set(form, event.timeStamp);
});

// Choosing the same file again must count as a change.
document.addEventListener("htmx:beforeSend", ({ target }) => {
  for (const picker of target.querySelectorAll("input[type=file]")) picker.value = "";
});

document.addEventListener("stepdice:done", ({ target }) => target.dataset.then && location.assign(target.dataset.then));

Stepdice.widgets = { copy };
