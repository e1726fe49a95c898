// A saved pool rolls at a tap. It goes to the tray instead to be changed, or to have physical dice typed in.
const { fillTray, isPhysical, startEditing, stopEditing } = Stepdice.tray;

async function bring(saved, { editing }) {
  const fields = JSON.parse(saved.dataset.fields);
  await (editing ? startEditing(saved.dataset.pool, fields) : fillTray(fields, null));
  document.querySelector(editing ? "#save-edited" : "#faces input")?.focus({ preventScroll: true });
}

document.addEventListener("htmx:confirm", (event) => {
  if (!event.target.matches(".saved-pool") || !isPhysical()) return;
  event.preventDefault();
  bring(event.target.closest(".saved"), { editing: false });
});

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-edits]")) bring(target.closest(".saved"), { editing: true });
  if (target.closest("#stop-editing")) stopEditing();
});
document.addEventListener("stepdice:done", ({ target }) => target.matches("#saving") && stopEditing());

// The editor links here to change a pool.
const linked = document.getElementById(`saved-${new URLSearchParams(location.search).get("pool")}`);
if (linked) {
  history.replaceState(null, "", location.pathname);
  bring(linked, { editing: true });
}
