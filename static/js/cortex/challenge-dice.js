// A Challenge's dice are drawn by size, so a step may move one from under the finger. A quick second tap follows it.
const { DOUBLE_TAP_MS } = Stepdice.taps;

let last = null;

function follow(event) {
  const { elt: button, formData, triggeringEvent } = event.detail;
  const ladder = button.closest(".challenge-dice")?.dataset.ladder.split(" ");
  if (!ladder) return;
  const at = triggeringEvent.timeStamp;
  const by = Number(formData.get("by"));
  const die = last?.button === button && at - last.at <= DOUBLE_TAP_MS ? last.becomes : formData.get("die");
  // The smallest die stepped down is gone. The largest is not stepped up.
  last = { button, at, becomes: die && (ladder[ladder.indexOf(die) + by] ?? (by > 0 ? die : null)) };
  if (die) return formData.set("die", die);
  event.preventDefault();
  event.stopImmediatePropagation();
}

document.addEventListener("htmx:configRequest", follow, true);
