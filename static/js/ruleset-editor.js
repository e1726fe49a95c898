// The draft is JSON in one hidden field. Each edit changes it at once, and the server renders the form and the sheet
// that it comes to. Until it is saved, the device keeps it too.
const { showRefusal, showTrouble, clearRefusal } = Stepdice.refusal;
const { newKey } = Stepdice.retries;
const { forget, store, stored } = Stepdice.storage;
const { DOUBLE_TAP_MS } = Stepdice.taps;

const TYPING_MS = 250;
const RETRY_MS = 2000;
const MAX_EARLIER = 50;

const $ = (id) => document.getElementById(id);
const editor = $("ruleset-editor");
const live = $("live");
const KEY = `draft:${live.dataset.user}:ruleset:${location.pathname}`;

const read = () => JSON.parse($("ruleset-draft").value);
const savedDigest = () => $("ruleset-saved").dataset.digest;

// What "take back" returns to, and the field whose typing the last of those came before.
const earlier = [];
let typedIn = null;
// An answer is shown only if nothing was edited or asked since its request.
let turn = 0;
let timer;
// The ids of what could take the focus once it is rendered, the best first.
let focusOn = [];
// The button that last added a row, with when, and the row's field.
let lastAdded = null;

function write(draft) {
  $("ruleset-draft").value = JSON.stringify(draft);
  store(KEY, draft);
  for (const button of editor.querySelectorAll("[data-needs-ruleset]")) button.disabled = true;
}

function remember(draft) {
  if (earlier.push(draft) > MAX_EARLIER) earlier.shift();
  $("take-back").disabled = false;
}

// After this, Save is another request and no retry of one whose answer was lost.
const noteEdit = () => $("ruleset-draft").dispatchEvent(new Event("input", { bubbles: true }));

// Any change to a line makes the price list the GM's own.
function edit(control, change, { field = null, wait = 0 } = {}) {
  if (!field || field !== typedIn) remember(read());
  typedIn = field;
  const draft = read();
  if (control.closest("#ruleset-prices")) draft.own_prices = true;
  change(draft);
  write(draft);
  noteEdit();
  renderSoon(wait);
}

function renderSoon(wait = 0) {
  turn++;
  clearTimeout(timer);
  editor.setAttribute("aria-busy", "true");
  timer = setTimeout(render, wait);
}

// Resolves to the XMLHttpRequest, or to null if no answer came.
async function post(values, isWanted) {
  const source = live.appendChild(document.createElement("span"));
  source.setAttribute("hx-encoding", "multipart/form-data");
  let answer = null;
  source.addEventListener("htmx:beforeOnLoad", (event) => {
    answer = event.detail.xhr;
    if (answer.status >= 400 || !isWanted()) event.preventDefault();
  });
  await htmx.ajax("POST", editor.dataset.url, { source, values }).catch(() => {});
  source.remove();
  return answer;
}

// With `start`, the server makes a new draft from those values. Resolves to whether it is shown.
async function render(start = null, control = $("ruleset-state")) {
  const mine = ++turn;
  clearTimeout(timer);
  editor.setAttribute("aria-busy", "true");
  const answer = await post(start ?? { draft: $("ruleset-draft").value }, () => mine === turn);
  if (mine !== turn) return false;
  editor.removeAttribute("aria-busy");
  if (answer?.status === 200) return shown();
  if (answer?.getResponseHeader("Stepdice-Refusal") && answer.status < 500) showRefusal(control, answer.responseText);
  else {
    showTrouble(control, start ? live.dataset.unreached : live.dataset.keptHere);
    timer = setTimeout(render, RETRY_MS);
  }
  return false;
}

function shown() {
  clearRefusal($("ruleset-state"));
  if ($("ruleset-bar").hasAttribute("data-saved")) forget(KEY);
  else store(KEY, read());
  const target = focusOn.map($).find(Boolean);
  focusOn = [];
  target?.focus();
  return true;
}

async function startFrom(values, control) {
  const before = read();
  if (!(await render(values, control))) return;
  remember(before);
  typedIn = null;
  noteEdit();
  $("starting").open = $("ruleset-menu").open = false;
  $("starting").querySelector("summary").focus();
}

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
  focusOn = [];
  const typing = field.type === "text" ? { field, wait: TYPING_MS } : {};
  edit(field, (draft) => (rowOf(field, draft).row[field.dataset.field] = value), typing);
});

function add(button, draft) {
  const added = { row: newKey(), ...JSON.parse(button.dataset.new) };
  if (added.title) added.title = freeTitle(added.title, draft.sets);
  rowOf(button, draft).row[button.dataset.adds].push(added);
  focusOn = [];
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
  focusOn = [`opener-${row.row}`];
}

function remove(button, draft) {
  const { list, row } = rowOf(button, draft);
  const from = list.indexOf(row);
  list.splice(from, 1);
  const adding = button.closest("details.fold, section").querySelector(":scope > [data-adds]");
  focusOn = [`opener-${(list[from] ?? list[from - 1])?.row}`, adding.id];
}

function resetPrices(button, draft) {
  draft.own_prices = false;
  focusOn = ["add-price"];
}

function takeBack() {
  const { known, tracks_in } = read();
  write({ ...earlier.pop(), known, tracks_in });
  $("take-back").disabled = !earlier.length;
  if (!earlier.length) focusOn = ["save-ruleset"];
  typedIn = null;
  noteEdit();
  renderSoon();
}

// The draft may be saved over that ruleset. The last known one stays last: it is the one that the table had.
function acknowledge(digest) {
  const draft = read();
  if (!draft.known.includes(digest)) draft.known.splice(-1, 0, digest);
  $("ruleset-draft").value = JSON.stringify(draft);
  if (stored(KEY)) store(KEY, draft);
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
  else if ("insists" in dataset) {
    focusOn = ["save-ruleset"];
    acknowledge(savedDigest());
    renderSoon();
  } else if ("starts" in dataset) {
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

// The library and the reader of files answer with a ruleset.
$("ruleset-found").addEventListener("htmx:afterSwap", ({ currentTarget }) => {
  history.replaceState(null, "", location.pathname);
  startFrom({ ruleset: currentTarget.querySelector("[data-found]").value }, $("starting"));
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

// What its own author sends is no conflict, even if the answer is lost and the editing goes on.
document.addEventListener("htmx:beforeSend", ({ target }) => {
  const { digest } = $("ruleset-bar").dataset;
  if (target.matches("[data-saves]") && digest) acknowledge(digest);
});

let lastDigest = savedDigest();
document.addEventListener("stepdice:updated", () => {
  if (savedDigest() !== lastDigest) renderSoon();
  lastDigest = savedDigest();
});

// A sheet's price list links here.
if (location.hash === "#ruleset-prices") $("ruleset-prices")?.setAttribute("open", "");

// The window hears this after the document, where htmx starts.
addEventListener("DOMContentLoaded", () => {
  const kept = stored(KEY);
  if (!kept) return;
  write(kept);
  editor.inert = true;
  render().finally(() => (editor.inert = false));
});
