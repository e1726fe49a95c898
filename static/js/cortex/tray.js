// The pool being built. Ticks are the browser's; the dice, prices and odds that they come to are the server's.
import { isDraft, isTick } from "../drafts.js";
import { lay, onRedraw, previewer, TYPING_MS } from "./preview.js";

const PICKS = "[form=tray], [data-once], .aim select";
const tray = () => document.getElementById("tray");
const inTray = (field) => Boolean(field.form) && field.form === tray();
const isOffered = (bonus) => document.getElementById("builder").dataset.bonuses.split(" ").includes(bonus.value);
export const isPhysical = () => Boolean(document.getElementById("real-dice")?.checked);
let typing;
// The saved pool that is being changed, and the fields that the tray had before.
let edited = null;
export const editedPool = () => edited;
// Fields given to `fillTray`, until the tray has drawn a place for each.
let awaited = [];

const show = previewer({ url, draw, stale: (stale) => tray()?.classList.toggle("stale", stale) });

function refresh() {
  clearTimeout(typing);
  return show();
}

function url() {
  if (!tray()) return null;
  const query = new URLSearchParams(new FormData(tray()));
  for (const [name, value] of awaited) if (!query.getAll(name).includes(value)) query.append(name, value);
  if (isPhysical()) query.set("real_dice", "true");
  if (edited) query.set("edited", edited.id);
  return `${tray().dataset.preview}?${query}`;
}

function draw(html) {
  lay(html);
  awaited.forEach(fill);
  awaited = [];
  for (const move of tray().querySelectorAll('[aria-disabled="true"]:checked')) move.checked = false;
  for (const bonus of document.querySelectorAll("[data-bonus]:checked")) bonus.checked = isOffered(bonus);
}

// Faces share a name, so each goes by its id.
const nameOf = (field) => (field.name === "faces" ? field.id : field.name);

// What the player has picked or typed, as `fillTray` takes it.
export const trayFields = () =>
  [...tray().elements]
    .filter((field) => field.matches(`${PICKS}, #difficulty`) && (isTick(field) ? field.checked : field.value))
    .map((field) => [nameOf(field), field.value]);

// Returns whether the tray has a place for it.
function fill([name, value]) {
  const field = [...tray().elements].find((each) => nameOf(each) === name && (!isTick(each) || each.value === value));
  if (field && isTick(field)) field.checked = true;
  else if (field) field.value = value;
  return Boolean(field);
}

function empty(selector) {
  for (const field of [...tray().elements].filter((field) => field.matches(selector))) {
    if (isTick(field)) field.checked = false;
    else field.value = "";
  }
}

// Puts other fields, such as a saved pool's, in place of the tray's picks.
export function fillTray(fields, pool) {
  empty(PICKS);
  // An aim's list lacks the dice that are not in the pool yet.
  awaited = fields.filter((field) => !fill(field) || field[0].endsWith(".target"));
  edited = pool;
  return refresh();
}

export const startEditing = (id, fields) => fillTray(fields, { id, before: edited?.before ?? trayFields() });
export const stopEditing = () => (edited ? fillTray(edited.before, null) : refresh());

function unpick(radio) {
  radio.checked = false;
  radio.dispatchEvent(new Event("change", { bubbles: true }));
}

// A radio button cannot be unticked by itself.
let pressed = null;
document.addEventListener("pointerdown", ({ target }) => (pressed = target.matches("[data-optional]:checked") && target));
document.addEventListener("keyup", (event) => {
  if (event.key !== " " || !event.target.matches("[data-optional]:checked")) return;
  event.preventDefault();
  unpick(event.target);
});

document.addEventListener("click", ({ target }) => {
  if (target === pressed) unpick(target);
  pressed = null;
  const button = target.closest("[data-fills]");
  if (!button) return;
  const field = document.getElementById(button.dataset.fills);
  field.value = "adds" in button.dataset ? `${field.value} ${button.value}`.trim() : button.value;
  closeMenu(button);
  field.dispatchEvent(new Event("input", { bubbles: true }));
  if (inTray(field)) refresh();
});

function closeMenu(control) {
  const menu = control.closest("details.menu[open]");
  menu?.removeAttribute("open");
  menu?.querySelector("summary").focus();
}

document.addEventListener("change", ({ target }) => {
  // An SFX brings its Distinction along.
  if (target.matches("[data-bonus]:checked") && !isOffered(target)) {
    target.closest(".trait").querySelector(".pick input").checked = true;
  }
  if (inTray(target) && target.matches("select, [type=radio], [type=checkbox]")) refresh();
});
document.addEventListener("click", ({ target, detail }) => {
  // Arrow keys click too, and must be free to move on through the menu.
  if (detail && inTray(target) && target.type === "radio") closeMenu(target);
});
document.addEventListener("input", ({ target }) => {
  if (!inTray(target) || !target.matches("[data-previews]")) return;
  clearTimeout(typing);
  typing = setTimeout(refresh, TYPING_MS);
});

// The picks stay for the next roll. What was paid for, or thrown by hand, does not.
document.addEventListener("stepdice:done", ({ target }) => {
  if (!target.matches("#tray, .saved-pool")) return;
  document.getElementById("difficulties").open = false;
  edited = null;
  empty("[data-once]");
});

// On a phone the tray and the prompt float over the page, which keeps that much room free below.
for (const id of ["dock", "prompt"]) {
  const part = document.getElementById(id);
  const measure = () => document.documentElement.style.setProperty(`--${id}`, `${part.offsetHeight}px`);
  if (part) new ResizeObserver(measure).observe(part);
}

onRedraw(refresh);
document.addEventListener("stepdice:connected", () => tray()?.matches(".stale") && refresh());
// Going back to the page may bring back ticks that the server did not draw.
addEventListener("pageshow", () => {
  const restored = (field) => field.checked !== field.defaultChecked || isDraft(field);
  if ([...(tray()?.elements ?? [])].some(restored)) refresh();
});
