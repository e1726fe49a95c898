// One tap copies a roll in the format last used. A note then offers the other formats, and the roll's public page.
const { store, stored } = Stepdice.storage;
const { isSecondTap } = Stepdice.taps;
const { copy } = Stepdice.widgets;

const FORMAT = "roll-format";
let note = null;
let opener = null;

const chipFor = (within, format) => within.querySelector(`[data-format="${format}"]`) ?? within.querySelector("[data-format]");

function putAway() {
  if (note?.contains(document.activeElement)) opener.focus({ preventScroll: true });
  note?.remove();
  note = null;
}

function choose(chip) {
  for (const each of note.querySelectorAll("[data-format]")) each.ariaPressed = each === chip;
  note.querySelector("textarea").value = chip.dataset.text;
  store(FORMAT, chip.dataset.format);
  markUse();
}

// Copies the chosen text, unless the clipboard has it already, and says how that went.
async function finish(chip, isWritten = false) {
  if (!chip.isConnected) return;
  const status = note.querySelector("[role=status]");
  const isDone = isWritten || (await copy(note.querySelector("textarea")));
  status.textContent = isDone ? `${status.dataset.done} · ${chip.textContent.trim()}` : status.dataset.failed;
  chip.focus({ preventScroll: true });
}

// Safari lets only the tap itself write, so the clipboard is promised a text that the server has yet to send.
async function promise(text) {
  const blob = text.then((value) => new Blob([value], { type: "text/plain" }));
  // A refusal is shown where the tap was.
  blob.catch(() => {});
  if (!navigator.clipboard?.write || !window.ClipboardItem) return false;
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]).then(() => true, () => false);
}

function show(html, button) {
  putAway();
  document.querySelector("main").insertAdjacentHTML("beforeend", html);
  [note, opener] = [document.getElementById("copied"), button];
  htmx.process(note);
  const chip = chipFor(note, stored(FORMAT));
  choose(chip);
  return chip;
}

document.addEventListener("htmx:beforeSend", ({ target, detail: { xhr } }) => {
  if (!target.matches(".copy-roll")) return;
  const chosen = new Promise((resolve, reject) => {
    xhr.addEventListener("loadend", () => (xhr.status === 200 ? resolve(show(xhr.responseText, target)) : reject()));
  });
  const isWritten = promise(chosen.then((chip) => chip.dataset.text));
  chosen.then(async (chip) => finish(chip, await isWritten), () => {});
});

document.addEventListener("click", ({ target }) => {
  if (!note?.contains(target)) return;
  if (target.closest("[data-puts-away]")) return putAway();
  const chip = target.closest("[data-format]");
  if (!chip) return;
  choose(chip);
  finish(chip);
});
document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target.id === "withdrawn") note?.querySelector("[data-puts-away]").focus();
});
document.addEventListener("pointerdown", (event) => {
  if (note && !note.contains(event.target) && !event.target.closest(".refusal") && !isSecondTap(event)) putAway();
});
document.addEventListener("keydown", (event) => event.key === "Escape" && putAway());

// Until a roll has been copied here, a mouse finds the button only on the line that it is over.
const markUse = () => document.documentElement.classList.toggle("copies-rolls", Boolean(stored(FORMAT)));

// A log's lines are the same for every player, and the GM may have rolled for this one.
function offerOwn() {
  for (const button of document.querySelectorAll("[data-player-of]")) {
    button.hidden = !document.querySelector(`[data-plays="${button.dataset.playerOf}"]`);
  }
}

markUse();
offerOwn();
for (const name of ["stepdice:updated", "htmx:afterSettle"]) document.addEventListener(name, offerOwn);
