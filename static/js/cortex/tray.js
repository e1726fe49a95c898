// The pool being built. Ticks are the browser's; the dice, prices and odds that they come to are the server's.
const { isDraft, isTick } = Stepdice.drafts;
const { morphing, onDockUpdate, previewer, TYPING_MS } = Stepdice.preview;

const PICKS = "[form=tray], [data-once], .aim select";
const ROLLS = "#tray, .saved-pool";
// A proxy refuses long headers.
const MAX_HEADER_LENGTH = 3000;
const tray = () => document.getElementById("tray");
const inTray = (field) => Boolean(field.form) && field.form === tray();
const isOffered = (bonus) => document.getElementById("builder").dataset.bonuses.split(" ").includes(bonus.value);
const isPhysical = () => Boolean(document.getElementById("real-dice")?.checked);
let typing;
// The saved pool that is being changed, and the fields that the tray had before.
let edited = null;
const editedPool = () => edited;
// Fields given to `fillTray`, until the tray has a place for each.
let awaited = [];

const show = previewer({
  url: () => tray() && `${tray().dataset.preview}?${query()}`,
  swap: () => morphing("builder"),
  shown,
  stale: (stale) => tray()?.classList.toggle("stale", stale),
});

function refresh(options) {
  clearTimeout(typing);
  return show(options);
}

// All that the tray's dice and odds depend on: as it is now, or as a roll will leave it.
function query({ afterRoll = false } = {}) {
  const spent = afterRoll ? [...tray().elements].filter((field) => field.matches("[data-once]")) : [];
  const counts = ([name, value]) =>
    value && name !== "faces" && !spent.some((field) => field.name === name && field.value === value);
  const fields = new URLSearchParams([...new FormData(tray())].filter(counts));
  for (const [name, value] of awaited) if (!fields.getAll(name).includes(value)) fields.append(name, value);
  if (isPhysical()) fields.set("real_dice", "true");
  if (edited && !afterRoll) fields.set("edited", edited.id);
  // The traits that can be bought are listed only while their dialog is open, or one is bought.
  if (document.getElementById("more-moves")?.open) fields.set("more", "true");
  fields.sort();
  return String(fields);
}

// A click takes the tray along, so that its answer can bring the new odds.
document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb === "get" || !tray()) return;
  const fields = query({ afterRoll: detail.elt.matches(ROLLS) });
  if (fields.length <= MAX_HEADER_LENGTH) detail.headers["Stepdice-Tray"] = fields;
});

// The picks may have changed while the answer was on its way.
const isForPicks = (builder) => String(new URLSearchParams(builder.dataset.for)) === query();
document.addEventListener("htmx:oobBeforeSwap", ({ target, detail }) => {
  if (target.id === "builder") detail.shouldSwap = isForPicks(detail.fragment.firstElementChild);
});
onDockUpdate((sequence) => {
  const builder = document.getElementById("builder");
  refresh({ isShown: builder?.dataset.rendered === sequence && isForPicks(builder) });
});

// A picked die shows at once, as it looks on the sheet. What the moves make of it, and the odds, follow.
function showPicks() {
  const pool = document.getElementById("pool");
  // The server lists the dice by their fields' names, shorter first. Only the hack's own fields go as on the page.
  const picks = [...document.querySelectorAll(".pick > [form=tray]")];
  const byName = ({ name: a }, { name: b }) => a.length - b.length || (a > b) - (a < b);
  if (picks.every((pick) => pick.name.startsWith("traits."))) picks.sort(byName);
  const dieOf = (pick) => pool.querySelector(`[data-pick="${pick.value}"]`);
  let last = null;
  for (const pick of picks) {
    if (!pick.checked) while (dieOf(pick)) dieOf(pick).remove();
    else if (!dieOf(pick)) {
      const die = document.createElement("span");
      die.dataset.pick = pick.value;
      die.append(pick.parentElement.querySelector(".die").cloneNode(true));
      if (last) last.after(die);
      else pool.prepend(die);
    }
    last = dieOf(pick) ?? last;
  }
  tray().classList.add("pending");
}

function shown() {
  tray().classList.remove("pending");
  awaited.forEach(fill);
  awaited = [];
  for (const move of tray().querySelectorAll('[aria-disabled="true"]:checked')) move.checked = false;
  for (const bonus of document.querySelectorAll("[data-bonus]:checked")) bonus.checked = isOffered(bonus);
}

// Faces share a name, so each goes by its id.
const nameOf = (field) => (field.name === "faces" ? field.id : field.name);

// What the player has picked or typed, as `fillTray` takes it.
const trayFields = () =>
  [...tray().elements]
    .filter((field) => field.matches(`${PICKS}, #difficulty`) && (isTick(field) ? field.checked : field.value))
    .map((field) => [nameOf(field), field.value]);

// Returns whether the tray has a place for it.
function fill([name, value]) {
  const fitting = [...tray().elements].filter((each) => nameOf(each) === name && (!isTick(each) || each.value === value));
  // A resource's dice are alike, and each takes a tick of its own.
  const field = fitting.find((each) => !each.checked) ?? fitting[0];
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
function fillTray(fields, pool) {
  empty(PICKS);
  // An aim's list lacks the dice that are not in the pool yet.
  awaited = fields.filter((field) => !fill(field) || field[0].endsWith(".target"));
  edited = pool;
  showPicks();
  return refresh();
}

const startEditing = (id, fields) => fillTray(fields, { id, before: edited?.before ?? trayFields() });
const stopEditing = () => (edited ? fillTray(edited.before, null) : refresh());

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
  if (target.closest("#more")) refresh();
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

const parentOf = (pick) => document.getElementById(pick.dataset.parent);

function keepSubTraitsWithParents(changed) {
  if (changed.checked && changed.dataset.parent) parentOf(changed).checked = true;
  for (const pick of document.querySelectorAll("[data-parent]:checked")) pick.checked = parentOf(pick).checked;
}

// A trait takes one move, and only a split can be made twice in a roll.
function untickRivals(chosen) {
  const { set, move } = chosen.dataset;
  for (const other of tray().querySelectorAll("[data-move]:checked")) {
    const clashes = other.dataset.set === set || (other.dataset.move === move && move !== "split");
    if (other !== chosen && clashes) other.checked = false;
  }
}

document.addEventListener("change", ({ target }) => {
  // An SFX brings its trait along.
  const owner = target.matches("[data-bonus]:checked") && !isOffered(target) && target.closest(".trait").querySelector(".pick input");
  if (owner) owner.checked = true;
  if (owner || target.matches(".pick > [form=tray]")) keepSubTraitsWithParents(owner || target);
  if (target.matches("[data-move]:checked")) untickRivals(target);
  if (target.matches(".pick > [form=tray], [data-bonus]")) showPicks();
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
  if (!target.matches(ROLLS)) return;
  document.getElementById("difficulties").open = false;
  edited = null;
  empty("[data-once]");
  // A late answer is overtaken by an update, and its tray is dropped with it.
  queueMicrotask(() => tray() && !isForPicks(document.getElementById("builder")) && refresh());
});

document.addEventListener("stepdice:connected", () => tray()?.matches(".stale") && refresh());
// Going back to the page may bring back ticks that the server did not render.
addEventListener("pageshow", () => {
  const restored = (field) => field.checked !== field.defaultChecked || isDraft(field);
  if ([...(tray()?.elements ?? [])].some(restored)) refresh();
});

Stepdice.tray = { isPhysical, editedPool, trayFields, fillTray, startEditing, stopEditing };
