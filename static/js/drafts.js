// Nothing typed is lost. A field is a draft while it differs from what the server last sent for it.
const isText = (field) => field.matches("textarea, input:not([type=checkbox], [type=radio], [type=hidden], [type=file])");
const isTick = (field) => field.matches("input[type=checkbox], input[type=radio]");

const isDraft = (node) => node instanceof Element && isText(node) && node.value !== node.defaultValue;

// Notes the ticks and choices under `root` that the reader made, and returns a function that puts them back.
function holdChoices(root) {
  const ticks = [...root.querySelectorAll("input")].filter(isTick);
  const group = (tick) => `${tick.form?.getAttribute("id")} ${tick.name}`;
  const changed = new Set(ticks.filter((tick) => tick.checked !== tick.defaultChecked).map(group));
  const held = ticks.filter((tick) => changed.has(group(tick)) || tick.form?.hasAttribute("data-keep"));
  const states = held.map((tick) => [tick, tick.value, tick.checked]);
  const picks = [...root.querySelectorAll("select")]
    .filter((select) => select.selectedIndex !== Math.max(0, [...select.options].findIndex((o) => o.defaultSelected)))
    .map((select) => [select, select.value]);
  return () => {
    for (const [tick, value, checked] of states) if (tick.value === value) tick.checked = checked;
    for (const [select, value] of picks) if ([...select.options].some((o) => o.value === value)) select.value = value;
  };
}

// An update passes a draft by. What it would have shown there waits until the field is a draft no more.
const passedBy = new WeakMap();

const passBy = (field, sent) => passedBy.set(field, sent.defaultValue);

function showPassedBy(field) {
  if (isDraft(field) || !passedBy.has(field)) return;
  field.value = field.defaultValue = passedBy.get(field);
  passedBy.delete(field);
}

const forgetPassedBy = (field) => passedBy.delete(field);

document.addEventListener("focusout", ({ target }) => showPassedBy(target));

Stepdice.drafts = { isText, isTick, isDraft, holdChoices, passBy, showPassedBy, forgetPassedBy };
