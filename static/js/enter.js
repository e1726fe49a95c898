// Enter in a field saves it, or presses the form's button only where that is plainly what it means.
const { isText } = Stepdice.drafts;

function meansSubmit(field) {
  const { form } = field;
  if (form.hasAttribute("data-no-enter") || field.closest("dialog") !== form.closest("dialog")) return false;
  const [button, ...others] = [...form.elements].filter((element) => element.type === "submit");
  // The first of several like answers, such as a die or a target, is nobody's choice.
  return !button?.name || button.matches(".primary") || !others.some((other) => other.name === button.name);
}

// As with Tab, a group of radio buttons is entered at its choice.
const isPassedOver = ({ type, checked, form, name }) =>
  type === "radio" && !checked && [...(form?.elements ?? [])].some((other) => other.name === name && other.checked);

function focusNext(field) {
  const controls = [...(field.closest("dialog") ?? field.form).querySelectorAll("input, select, textarea, button:not([data-fills])")];
  controls.slice(controls.indexOf(field) + 1).find((control) => control.offsetParent && !control.disabled && !isPassedOver(control))?.focus();
}

document.addEventListener("keydown", (event) => {
  const field = event.target;
  if (event.key !== "Enter" || event.isComposing) return;
  if (event.repeat && field.matches("button:not([data-repeats]), input")) {
    event.preventDefault();
  } else if (field.matches("input[data-in-place], [data-one-line]") && isText(field)) {
    event.preventDefault();
    field.blur();
    field.focus();
  } else if (field.dataset.enterTo) {
    event.preventDefault();
    // It also puts a phone's keyboard away.
    field.blur();
    document.querySelector(field.dataset.enterTo)?.focus({ preventScroll: true });
  } else if (field.matches("[data-sends]") && !event.shiftKey && (event.ctrlKey || !matchMedia("(pointer: coarse)").matches)) {
    // A phone has no Shift+Enter, so there Enter makes a new line.
    event.preventDefault();
    if (!event.repeat) field.form.requestSubmit();
  } else if (field.matches("input") && field.form && !meansSubmit(field)) {
    event.preventDefault();
    focusNext(field);
  }
});

Stepdice.enter = { focusNext };
