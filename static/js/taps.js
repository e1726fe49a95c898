// The second tap of a double tap does nothing, whatever the first has brought under the finger. Only steps repeat.
const { isText } = Stepdice.drafts;
const { forget, store, stored } = Stepdice.storage;

const DOUBLE_TAP_MS = 450;
const NEAR_PX = 40;
const SAME_SPOT_PX = 8;
const CONTROLS = "a[href], button, label, summary, input";

// The tap that opened this page, if it was a moment ago. It was made as the page's clock began.
let first = stored("tap");
forget("tap");
// How the coming click was made. A label clicks its field in turn, which is still one press.
let pressedBy = null;

// What a control asks of the server. An update may morph an element into another control.
const requestOf = (control) => ["hx-post", "hx-get", "hx-vals"].map((name) => control.getAttribute(name)).join();

// What a step's button steps, or null for any other control. A die that is named by its size changes it with each step.
function stepOf(control) {
  if (!control.matches("button[data-repeats]")) return null;
  return control.getAttribute("hx-post") + JSON.stringify({ ...JSON.parse(control.getAttribute("hx-vals")), die: null });
}

const controlAt = (event) => event.target.closest(CONTROLS) ?? event.target;

function isSecondTap(event) {
  if (first?.by !== pressedBy || event.timeStamp - first.at > DOUBLE_TAP_MS) return false;
  const control = controlAt(event);
  if (control === first.control) {
    if (first.step && first.step === stepOf(control)) return false;
    // What only changes the page, such as a tick, shows each tap at once and is left as the browser has it.
    return first.sent || requestOf(control) !== first.request;
  }
  // The focus has left a control that is gone, or lies behind a dialog, by itself.
  if (pressedBy === "key") return !first.control.offsetParent || control.closest("dialog") !== first.control.closest("dialog");
  return isSameSpot(event);
}

function isSameSpot({ clientX: x, clientY: y }) {
  // With no answer to move the page, its reader did.
  if (!first.sent && scrollY !== first.scrollY) return false;
  const { left, right, top, bottom } = first.box;
  const onFirst = left <= x && x <= right && top <= y && y <= bottom;
  return Math.hypot(x - first.x, y - first.y) <= (onFirst ? NEAR_PX : SAME_SPOT_PX);
}

function noteTap(event) {
  if (!pressedBy) return;
  if (isSecondTap(event)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    const control = controlAt(event);
    const place = { x: event.clientX, y: event.clientY, box: control.getBoundingClientRect(), scrollY };
    const meaning = { control, request: requestOf(control), step: stepOf(control) };
    first = { by: pressedBy, at: event.timeStamp, sent: false, ...meaning, ...place };
  }
  pressedBy = null;
}

function noteKey({ key }) {
  pressedBy = key === "Enter" || key === " " ? "key" : null;
  if (!pressedBy) first = null;
}

function handToNextPage({ timeStamp }) {
  if (first?.by !== "pointer" || timeStamp - first.at > DOUBLE_TAP_MS) return;
  const { by, x, y, box } = first;
  store("tap", { by, x, y, box, at: 0, sent: true });
}

addEventListener("pagehide", handToNextPage);
addEventListener("pointerdown", () => (pressedBy = "pointer"), true);
addEventListener("keydown", noteKey, true);
addEventListener("click", noteTap, true);
document.addEventListener("input", ({ target }) => {
  if (isText(target)) first = null;
});
document.addEventListener("htmx:beforeSend", ({ detail: { requestConfig } }) => {
  if (first && requestConfig.verb !== "get") first.sent = true;
});

Stepdice.taps = { DOUBLE_TAP_MS, requestOf, stepOf, isSecondTap };
