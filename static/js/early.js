// Loaded blocking. On a slow connection a page shows before its scripts have run, and a click would do nothing.
// What is done until then waits, and happens once they have.
const waiting = [];
const ready = new AbortController();
const hold = (type, again) => {
  const listener = (event) => {
    if (type === "click" && !event.target.closest("button")) return;
    event.preventDefault();
    event.stopPropagation();
    waiting.push(() => again(event.target));
  };
  addEventListener(type, listener, { capture: true, signal: ready.signal });
};

hold("click", (target) => target.closest("button").click());
hold("submit", (form) => form.requestSubmit());
for (const type of ["input", "change"]) hold(type, (field) => field.dispatchEvent(new Event(type, { bubbles: true })));

// The window hears this after the document, where htmx starts.
addEventListener("DOMContentLoaded", () => {
  ready.abort();
  for (const again of waiting) again();
});
