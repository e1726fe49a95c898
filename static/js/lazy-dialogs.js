// A lazy dialog's body is fetched when it is opened. Updates pass it by, so while it is open it is fetched after each.
const { isText } = Stepdice.drafts;
const { focusNext } = Stepdice.enter;
const { get } = Stepdice.get;
const { clearRefusal, showRefusal, showTrouble } = Stepdice.refusal;
const { seen } = Stepdice.update;

const words = document.getElementById("live").dataset;
// How far the page had seen when it last asked for each.
const askedAt = new WeakMap();

async function load(dialog) {
  const at = seen();
  askedAt.set(dialog, at);
  const isWanted = () => dialog.isConnected && askedAt.get(dialog) === at;
  const answer = await get(`${words.url}dialog/${dialog.id}/`, { selectOOB: `#${dialog.id}:morph`, isWanted });
  if (answer?.status === 200) document.dispatchEvent(new CustomEvent("stepdice:updated"));
  else askedAt.delete(dialog);
  return answer;
}

const isCurrent = (dialog) => dialog.hasChildNodes() && askedAt.get(dialog) === seen();

// The dialog that is on its way, if any, and what ends the wait for it.
let awaited = null;
let waiting = new AbortController();

// While a dialog is on its way its button looks busy, and what is typed is kept for it. A tap elsewhere calls it off.
async function wait(dialog, control) {
  waiting.abort();
  const own = (waiting = new AbortController());
  const options = { capture: true, signal: own.signal };
  let typed = "";
  function noteKey(event) {
    const { key } = event;
    if (key === "Escape") own.abort();
    if (event.ctrlKey || event.metaKey || (key.length > 1 && !["Backspace", "Tab", "Enter"].includes(key))) return;
    // Enter is dropped: a form that nobody has seen is not sent.
    event.preventDefault();
    if (key === "Backspace") typed = typed.replace(/[^\t]$/u, "");
    else if (key === "Tab" && !event.shiftKey) typed += "\t";
    else if (key.length === 1) typed += key;
  }
  addEventListener("keydown", noteKey, options);
  addEventListener("pointerdown", ({ target }) => control.contains(target) || own.abort(), options);
  own.signal.addEventListener("abort", () => {
    control.classList.remove("htmx-request");
    awaited = null;
  });
  control.classList.add("htmx-request");
  awaited = dialog;
  const answer = await load(dialog);
  const isCalledOff = own.signal.aborted;
  own.abort();
  return { answer, typed, isCalledOff };
}

// As the keys would have done: a Tab moves on, and what follows it takes the place of that field's text.
function typeIn(typed) {
  for (const [place, text] of typed.split("\t").entries()) {
    if (place) focusNext(document.activeElement);
    const field = document.activeElement;
    if (!isText(field)) continue;
    if (place && !text) field.select();
    if (!text) continue;
    field.value = (place ? "" : field.value) + text.trimStart();
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

async function openLazy(dialog, control) {
  if (dialog === awaited) return;
  const { answer, typed = "", isCalledOff } = isCurrent(dialog) ? {} : await wait(dialog, control);
  if (isCalledOff || !dialog.isConnected || document.querySelector("dialog[open]")) return;
  if (answer?.getResponseHeader("Stepdice-Refusal")) return showRefusal(control, answer.responseText);
  // With no answer, an earlier body may still hold a draft.
  if (!dialog.hasChildNodes()) return showTrouble(control, answer ? words.failed : words.unreached);
  clearRefusal(control);
  dialog.showModal();
  typeIn(typed);
  // An update may have come meanwhile.
  if (answer) follow();
}

function follow() {
  const dialog = document.querySelector("dialog[data-lazy][open]");
  if (dialog && !isCurrent(dialog)) load(dialog);
}
for (const type of ["stepdice:updated", "stepdice:connected"]) document.addEventListener(type, follow);

Stepdice.lazyDialogs = { openLazy };
