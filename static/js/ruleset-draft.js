// The draft is JSON in one hidden field. Each edit changes it at once, and the server renders the form and the sheet
// that it comes to. Until it is saved, the device keeps it too.
const { showRefusal, showTrouble, clearRefusal } = Stepdice.refusal;
const { forget, store, stored } = Stepdice.storage;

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
const focusNext = (...ids) => (focusOn = ids);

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

function insist() {
  focusOn = ["save-ruleset"];
  acknowledge(savedDigest());
  renderSoon();
}

// The library and the reader of files answer with a ruleset.
$("ruleset-found").addEventListener("htmx:afterSwap", ({ currentTarget }) => {
  history.replaceState(null, "", location.pathname);
  startFrom({ ruleset: currentTarget.querySelector("[data-found]").value }, $("starting"));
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

// The window hears this after the document, where htmx starts.
addEventListener("DOMContentLoaded", () => {
  const kept = stored(KEY);
  if (!kept) return;
  write(kept);
  editor.inert = true;
  render().finally(() => (editor.inert = false));
});

Stepdice.rulesetDraft = { edit, focusNext, insist, startFrom, takeBack };
