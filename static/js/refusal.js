// A refusal appears beside the control that was clicked.
const { isSecondTap } = Stepdice.taps;
const { wasSent } = Stepdice.unsaved;

const words = document.getElementById("live").dataset;
const GAP = 8;
let bubble = null;
let control = null;

// With a `source`, only if the refusal is that control's.
function clearRefusal(source = control) {
  if (source !== control) return;
  bubble?.remove();
  bubble = null;
}

function showRefusal(source, html) {
  const note = document.createElement("div");
  note.innerHTML = html;
  // Only the page knows whose rules its reader plays by.
  for (const link of note.querySelectorAll("a[data-cites]")) link.href = `${words.rules}${link.hash}`;
  const theirs = note.querySelector("[data-theirs]")?.dataset.theirs;
  // A text that was sent again on reconnecting may be far from where its reader now is.
  if (theirs !== undefined && source !== document.activeElement && !wasSent(source, theirs)) source.scrollIntoView({ block: "nearest" });
  open(source, note);
  note.addEventListener("click", (event) => resolveConflict(source, note, event.target.dataset.resolve));
  // "Theirs" may be our own earlier text, which was saved though its answer was lost.
  if (wasSent(source, theirs)) resolveConflict(source, note, "mine");
}

function showTrouble(source, text, rule) {
  const note = document.createElement("div");
  const line = note.appendChild(document.createElement("p"));
  line.textContent = `${text} `;
  if (rule) {
    const link = { href: `${words.rules}#${rule}`, target: "_blank", textContent: words.rule.replace("#", rule) };
    line.append(Object.assign(document.createElement("a"), link));
  }
  open(source, note);
}

function open(source, note) {
  clearRefusal();
  bubble = Object.assign(note, { className: "refusal", popover: "manual" });
  note.setAttribute("role", "alert");
  // Outside an open dialog nothing can be clicked or read out.
  (source.closest("dialog[open]") ?? document.querySelector("main")).append(note);
  note.showPopover?.();
  control = source;
  place();
}

function place() {
  const anchor = control.getBoundingClientRect();
  const { width, height } = bubble.getBoundingClientRect();
  const within = (wanted, most) => `${Math.max(GAP, Math.min(wanted, most - GAP))}px`;
  const fitsBelow = anchor.bottom + height + 2 * GAP < innerHeight;
  bubble.style.left = within(anchor.left + (anchor.width - width) / 2, document.documentElement.clientWidth - width);
  bubble.style.top = within(fitsBelow ? anchor.bottom + GAP : anchor.top - height - GAP, innerHeight - height);
}

// Both texts are on screen. Either way the edit is now based on theirs.
function resolveConflict(source, note, choice) {
  if (!choice) return;
  const { theirs, field: name } = note.querySelector("[data-theirs]").dataset;
  const field = source.name === name ? source : (source.form ?? source).elements[name];
  const mine = field.value;
  field.defaultValue = theirs;
  field.value = choice === "mine" ? mine : theirs;
  clearRefusal();
  field.dispatchEvent(new Event("input", { bubbles: true }));
  if (choice === "mine") field.dispatchEvent(new Event("change", { bubbles: true }));
}

for (const type of ["scroll", "stepdice:updated"]) {
  document.addEventListener(type, () => bubble && control.isConnected && place(), true);
}
document.addEventListener("pointerdown", (event) => {
  if (!bubble || bubble.contains(event.target) || isSecondTap(event)) return;
  if (!bubble.querySelector("[data-theirs]")) clearRefusal();
});
// A tap on the words gives back what they cover.
document.addEventListener("click", ({ target }) => {
  if (bubble?.contains(target) && !target.closest("a") && !bubble.querySelector("[data-theirs]")) clearRefusal();
});
document.addEventListener("input", ({ target }) => bubble?.querySelector("[data-theirs]") || clearRefusal(target));
document.addEventListener("keydown", (event) => event.key === "Escape" && clearRefusal());

Stepdice.refusal = { clearRefusal, showRefusal, showTrouble };
