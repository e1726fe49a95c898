// What becomes of a request's fields once the server has answered, or has not.
const { isDraft, isText, isTick, showPassedBy } = Stepdice.drafts;
const { isInDoubt, noteRefused, noteSaved, noteUnanswered } = Stepdice.unsaved;

// Where a link leads that was clicked while an edit was being saved.
let leavingFor = null;

// A text that was typed back to what it was is no edit, unless an unanswered one may have changed it.
function isUnchanged(field) {
  if (!field.matches("[data-in-place]") || !isText(field) || isInDoubt(field)) return false;
  if (field.value.trim() !== field.defaultValue.trim()) return false;
  field.value = field.defaultValue;
  showPassedBy(field);
  noteSaved(field);
  return true;
}

// Adds to a request the text that each edit was based on. Returns what to call with the request's outcome.
function sending(config) {
  const source = config.elt;
  leavingFor = null;
  const fields = source instanceof HTMLFormElement ? [...source.elements] : [source];
  const sent = new Map(fields.map((field) => [field, isTick(field) ? field.checked : field.value]));
  const edits = fields.filter((field) => field.hasAttribute("data-in-place"));
  for (const field of edits.filter(isText)) config.parameters[`based_on.${field.name}`] = field.defaultValue;
  return (outcome) => {
    for (const field of edits) {
      if (isText(field)) settleText(field, sent.get(field), outcome);
      // After a repeat the page already shows, or is about to, what the first request did.
      else settleChoice(field, sent.get(field), outcome === "accepted");
    }
    if (outcome === "refused" || outcome === "unanswered") {
      leavingFor = null;
      return;
    }
    if (leavingFor && !unsaved()) location.assign(leavingFor);
    if (source.matches("form[data-reset]")) reset(source, sent);
    if (!source.matches("[data-stays]")) source.closest("dialog[open]:not([data-stays])")?.close();
    const menu = source.closest("details.menu[open]");
    if (menu?.contains(document.activeElement)) menu.querySelector("summary").focus();
    menu?.removeAttribute("open");
  };
}

function settleText(field, sent, outcome) {
  if (outcome === "unanswered") return noteUnanswered(field, sent);
  if (outcome === "refused") return noteRefused(field);
  field.defaultValue = sent;
  showPassedBy(field);
  noteSaved(field);
}

function settleChoice(field, sent, accepted) {
  if (isTick(field)) {
    if (accepted) field.defaultChecked = sent;
    else field.checked = field.defaultChecked;
    return;
  }
  for (const option of field.options) {
    if (accepted) option.defaultSelected = option.value === sent;
    else option.selected = option.defaultSelected;
  }
}

// Empties the form, but for what was typed while its answer was on the way.
function reset(form, sent) {
  const typed = [...sent].filter(([field]) => isText(field)).map(([field, text]) => [field, text, field.value]);
  form.reset();
  for (const [field, text, now] of typed) {
    if (now !== text) field.value = now.startsWith(text) ? now.slice(text.length).trimStart() : now;
    showPassedBy(field);
    noteSaved(field);
  }
}

const unsaved = () => [...document.querySelectorAll("[data-in-place]")].some(isDraft);

// Leaving a field saves it, and a phone may drop a page that is out of sight.
document.addEventListener("visibilitychange", () => {
  if (document.hidden && isDraft(document.activeElement)) document.activeElement.blur();
});
addEventListener("beforeunload", (event) => {
  if (unsaved()) event.preventDefault();
});

// A link clicked straight from a field waits for that field's save, and is forgotten if that is refused.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([target], [download])");
  if (!link || !unsaved() || !document.querySelector(".htmx-request")) return;
  event.preventDefault();
  leavingFor = link.href;
});

Stepdice.edits = { isUnchanged, sending };
