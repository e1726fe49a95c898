// Text that the server does not have yet is kept on the device, and an edit that was lost on the way is sent again.
const { isDraft, isText } = Stepdice.drafts;
const { forget, forgetAll, store, stored } = Stepdice.storage;

const live = document.getElementById("live").dataset;
const RESEND_MS = 20000;
// Edits in place, and lines that wait to be sent, such as a message. Faces are good for one throw.
const KEPT = "[data-in-place][id], form[data-reset]:not(dialog form) [id]:not([data-once], [name=faces])";

// The texts of each field that went out and got no answer.
const unanswered = new WeakMap();
const waiting = new Set();

const isKept = (field) => field.matches(KEPT) && isText(field);
const actionOf = (field) => field.closest("[hx-post]")?.getAttribute("hx-post");
const keyOf = (field) => `draft:${live.user}:${actionOf(field)}:${field.id}`;
// The server trims a text, and closes up the spaces in a name.
const words = (text) => text.trim().split(/\s+/).join(" ");

const isInDoubt = (field) => Boolean(unanswered.get(field));
const wasSent = (field, text) => text !== undefined && Boolean(unanswered.get(field)?.includes(words(text)));

function keep(field) {
  if (!isKept(field)) return;
  if (!isDraft(field)) return drop(field);
  store(keyOf(field), { text: field.value, basedOn: field.defaultValue, sent: unanswered.get(field) });
}

function drop(field) {
  forget(keyOf(field));
  waiting.delete(field);
  mark(field, false);
}

function mark(field, unsaved) {
  const id = `${field.id}-unsaved`;
  document.getElementById(id)?.remove();
  field.toggleAttribute("data-unsaved", unsaved);
  if (!unsaved) return;
  field.after(Object.assign(document.createElement("small"), { id, className: "unsaved", textContent: live.notSaved }));
}

function noteSaved(field) {
  unanswered.delete(field);
  drop(field);
  keep(field);
}

function noteRefused(field) {
  waiting.delete(field);
  mark(field, isDraft(field));
  // A reload is the way to give up a name that is refused. Longer texts are too dear for that.
  if (field.matches("input, [data-one-line]")) forget(keyOf(field));
}

function noteUnanswered(field, text) {
  unanswered.set(field, [...new Set([...(unanswered.get(field) ?? []), words(text)])]);
  waiting.add(field);
  mark(field, true);
  keep(field);
}

const send = (field) => field.dispatchEvent(new Event("change", { bubbles: true }));

function resend() {
  for (const field of waiting) if (field.isConnected && navigator.onLine) send(field);
}

function restore(field) {
  const draft = stored(keyOf(field));
  if (!draft) return;
  if (draft.text.trim() === field.defaultValue) return drop(field);
  field.value = draft.text;
  if (!field.hasAttribute("data-in-place")) return;
  // Based on what its author saw, so that a change made since is a conflict and is not overwritten.
  field.defaultValue = draft.basedOn;
  unanswered.set(field, draft.sent);
  mark(field, true);
  send(field);
}

document.addEventListener("input", ({ target }) => keep(target));
// Coming back to a long text that was refused shows why again, such as the other side of a conflict.
document.addEventListener("focusin", ({ target }) => {
  if (target.matches("textarea[data-unsaved]:not([data-one-line])") && !waiting.has(target)) send(target);
});
document.addEventListener("submit", ({ target }) => target.hasAttribute("data-signs-out") && forgetAll("draft:"));
document.addEventListener("stepdice:connected", resend);
addEventListener("online", resend);
// The stream may stay up while a request fails.
setInterval(() => document.getElementById("connection").hidden && resend(), RESEND_MS);
// The window hears this after the document, where htmx starts.
addEventListener("DOMContentLoaded", () => {
  for (const field of document.querySelectorAll(KEPT)) if (isText(field) && !isDraft(field)) restore(field);
});

Stepdice.unsaved = { isInDoubt, wasSent, noteSaved, noteRefused, noteUnanswered };
