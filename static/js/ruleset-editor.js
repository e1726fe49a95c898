// The ruleset editor's controls. Each edits the draft that ruleset-draft.js keeps.
const { newKey } = Stepdice.retries;
const { edit, focusNext, insist, startFrom, takeBack } = Stepdice.rulesetDraft;
const { DOUBLE_TAP_MS } = Stepdice.taps;

const TYPING_MS = 250;

const $ = (id) => document.getElementById(id);
const editor = $("ruleset-editor");

// The button that last added a row, with when, and the row's field.
let lastAdded = null;

// The row that an element stands in, and the list that holds it. Outside any row, it is the draft.
function rowOf(element, draft) {
  const id = element.closest("[data-row]")?.dataset.row;
  if (!id) return { row: draft };
  const traits = draft.sets.map((set) => set.traits);
  const lists = [draft.sets, draft.tracks, draft.prices, ...traits, ...traits.flat().map((trait) => trait.traits)];
  const list = lists.find((rows) => rows.some(({ row }) => row === id));
  // One that was just removed is on screen until the answer comes.
  return list ? { list, row: list.find(({ row }) => row === id) } : { list: [], row: { traits: [] } };
}

// Morphing spares what differs from a field's default, but here the answer holds all that was entered.
function makeDefault(field) {
  if (field.options) for (const option of field.options) option.defaultSelected = option.value === field.value;
  else if (field.type === "text") field.defaultValue = field.value;
  else for (const tick of field.name ? document.getElementsByName(field.name) : [field]) tick.defaultChecked = tick.checked;
}

editor.addEventListener("input", ({ target: field }) => {
  if (!field.dataset.field) return;
  const value = field.type === "checkbox" ? field.checked : field.value;
  makeDefault(field);
  lastAdded = null;
  focusNext();
  const typing = field.type === "text" ? { field, wait: TYPING_MS } : {};
  edit(field, (draft) => (rowOf(field, draft).row[field.dataset.field] = value), typing);
});

function add(button, draft) {
  const added = { row: newKey(), ...JSON.parse(button.dataset.new) };
  if (added.title) added.title = freeTitle(added.title, draft.sets);
  rowOf(button, draft).row[button.dataset.adds].push(added);
  focusNext();
  lastAdded = { button, at: performance.now(), field: showRow(added, listFor(button), button.dataset.typedIn) };
  lastAdded.field.focus();
  lastAdded.field.select();
}

function freeTitle(title, sets) {
  let free = title;
  for (let count = 2; sets.some((set) => set.title === free); count++) free = `${title} ${count}`;
  return free;
}

function listFor(button) {
  const holder = button.closest(".lines > li, details.fold, section");
  const list = holder.querySelector(":scope > :is(ol, .lines)");
  return list ?? holder.appendChild(Object.assign(document.createElement("ul"), { className: "lines subs" }));
}

// At once, so that the next keystroke has its field. The answer morphs the rest of the row around it.
function showRow(added, list, name = added.title ? "title" : "name") {
  const { row, title } = added;
  const item = $("new-row").content.firstElementChild.cloneNode(true);
  const field = item.querySelector("input");
  item.id = `row-${row}`;
  item.dataset.row = row;
  field.dataset.field = name;
  field.id = `${name}-${row}`;
  field.defaultValue = added[name] ?? "";
  if (title) [item.className, field.className] = ["ruleset-set", "inplace name"];
  list.append(item);
  return field;
}

const isDoubleTap = (button) => button === lastAdded?.button && performance.now() - lastAdded.at < DOUBLE_TAP_MS;

function move(button, draft) {
  const { list, row } = rowOf(button, draft);
  const from = list.indexOf(row);
  list.splice(Math.max(0, from + Number(button.dataset.moves)), 0, ...list.splice(from, 1));
  focusNext(`opener-${row.row}`);
}

function remove(button, draft) {
  const { list, row } = rowOf(button, draft);
  const from = list.indexOf(row);
  list.splice(from, 1);
  const adding = button.closest("details.fold, section").querySelector(":scope > [data-adds]");
  focusNext(`opener-${(list[from] ?? list[from - 1])?.row}`, adding.id);
}

function resetPrices(button, draft) {
  draft.own_prices = false;
  focusNext("add-price");
}

function reveal(error) {
  $("show-sheet").checked = false;
  const fold = error?.closest("details");
  if (fold) fold.open = true;
}

editor.addEventListener("click", ({ target }) => {
  if (target.matches("#ruleset-state a")) return reveal($(target.hash.slice(1)));
  const button = target.closest("button");
  if (!button) return;
  const { dataset, name, value } = button;
  const change =
    (dataset.adds && add) ||
    (dataset.moves && move) ||
    ("removes" in dataset && remove) ||
    ("resetsPrices" in dataset && resetPrices);
  if (isDoubleTap(button)) lastAdded.field.focus();
  else if (change) edit(button, (draft) => change(button, draft));
  else if ("takesBack" in dataset) takeBack();
  else if ("insists" in dataset) insist();
  else if ("starts" in dataset) {
    $("ruleset-found").replaceChildren();
    return startFrom(name ? { [name]: value } : { saved: true }, button);
  }
  if (change) button.closest("details.menu")?.removeAttribute("open");
});

// Enter in the last trait's or track's name adds another, so a list can be typed straight through.
// In a price's name it moves on to the cost.
editor.addEventListener("keydown", ({ target, key, isComposing, repeat }) => {
  if (key !== "Enter" || isComposing || repeat || !target.matches(".lines [data-field=name]") || !target.value) return;
  const cost = target.closest("li").querySelector(".cost");
  if (cost) {
    cost.focus();
    return cost.select();
  }
  const next = target.closest("li").nextElementSibling;
  const adding = target.closest("details.fold, section").querySelector(":scope > [data-adds]");
  if (next) next.querySelector("input").focus();
  // The list is full, and the next name must not run on in this one.
  else if (adding.disabled) target.blur();
  else edit(adding, (draft) => add(adding, draft));
});

// A download leaves the page as it is.
editor.addEventListener("submit", ({ target }) => {
  if (target.id !== "ruleset-export") return;
  $("ruleset-menu").open = false;
  $("ruleset-menu").querySelector("summary").focus();
});

// Each view of a phone keeps its own place on the page.
let otherScroll = 0;
let scrollBefore = 0;
editor.addEventListener("pointerdown", () => (scrollBefore = scrollY));
editor.addEventListener("keydown", () => (scrollBefore = scrollY));
$("show-sheet").addEventListener("change", () => {
  scrollTo(0, otherScroll);
  otherScroll = scrollBefore;
});

// A sheet's price list links here.
if (location.hash === "#ruleset-prices") $("ruleset-prices")?.setAttribute("open", "");
