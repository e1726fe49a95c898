// Keeps the keyboard's place when a change to the page takes away the focused control, or pushes it out of sight.
let byKeyboard = false;
addEventListener("keydown", ({ key }) => (byKeyboard ||= key === "Tab"), true);
addEventListener("pointerdown", () => (byKeyboard = false), true);

// The element that can be focused only because it stands in for a control.
let standIn = null;
const isStandIn = (element) => element === standIn;

const isRendered = (element) => element.isConnected && element.offsetHeight > 0;
// A swap that does not morph leaves another element under the same id.
const asNow = (element) => (element.id && document.getElementById(element.id)) || element;

function isInSight(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  const found = document.elementFromPoint(left + width / 2, top + height / 2);
  return (element.closest("label") ?? element).contains(found);
}

function keepInSight(element) {
  if (element === document.activeElement && !isInSight(element)) element.scrollIntoView({ block: "nearest" });
}

function ancestorsOf(element) {
  const parent = element.parentElement;
  return parent?.closest("main, dialog") ? [parent, ...ancestorsOf(parent)] : [];
}

// Focus goes to what the page asks for next, or to what held the control, and not back to the page's top.
function refocus(ancestors) {
  const follows = ({ dataset }) => !dataset.next || ancestors.some((each) => each.matches(dataset.next));
  const asking = [...document.querySelectorAll("[data-next]")];
  const next = asking.find(follows) ?? ancestors.map(asNow).find(isRendered) ?? asking[0];
  if (!next) return;
  if (!next.matches("button, a, input, summary, dialog, [tabindex]")) {
    standIn?.removeAttribute("tabindex");
    standIn = next;
    next.tabIndex = -1;
  }
  next.focus({ preventScroll: true });
  // A heading asks for focus when its part has taken over the sheet.
  if (next.matches("h2[data-next]")) next.scrollIntoView({ block: "center" });
}

// Call before an update. Returns what to call after it.
function holdFocus() {
  const focused = document.activeElement;
  const ancestors = ancestorsOf(focused);
  const wasInSight = byKeyboard && focused !== document.body && isInSight(focused);
  return () => {
    if (!focused.isConnected || (wasInSight && !isRendered(focused))) refocus(ancestors);
    // After the next frame, when the bars that the update brought have been measured.
    else if (wasInSight) requestAnimationFrame(() => setTimeout(keepInSight, 0, focused));
  };
}

// What last had the focus on the page itself. A dialog gives it back there, unless that has gone meanwhile.
let last = null;
document.addEventListener("focusin", ({ target }) => {
  if (!target.closest("dialog")) last = { control: target, ancestors: ancestorsOf(target) };
});

function recoverFocus() {
  if (!byKeyboard || !last || isRendered(last.control) || document.querySelector("dialog[open]")) return;
  if (document.activeElement === document.body || !isRendered(document.activeElement)) refocus(last.ancestors);
}
for (const type of ["htmx:afterSettle", "stepdice:updated", "close"]) addEventListener(type, () => setTimeout(recoverFocus), true);

Stepdice.focus = { holdFocus, isStandIn };
