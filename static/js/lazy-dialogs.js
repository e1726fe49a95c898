// A lazy dialog's body is fetched when it is opened. Updates pass it by, so while it is open it is fetched after each.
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

async function openLazy(dialog, control) {
  if (!isCurrent(dialog)) {
    const answer = await load(dialog);
    if (answer?.getResponseHeader("Stepdice-Refusal")) return showRefusal(control, answer.responseText);
    if (answer?.status !== 200) return showTrouble(control, answer ? words.failed : words.unreached);
  }
  if (!dialog.isConnected || !dialog.hasChildNodes() || document.querySelector("dialog[open]")) return;
  clearRefusal(control);
  dialog.showModal();
  // An update may have come meanwhile.
  follow();
}

function follow() {
  const dialog = document.querySelector("dialog[data-lazy][open]");
  if (dialog && !isCurrent(dialog)) load(dialog);
}
for (const type of ["stepdice:updated", "stepdice:connected"]) document.addEventListener(type, follow);

Stepdice.lazyDialogs = { openLazy };
