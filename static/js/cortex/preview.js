// Parts of the page that follow what the reader picks or types. The server renders them, and may be out of reach.
const { get } = Stepdice.get;

const TYPING_MS = 150;
const SLOW_MS = 1500;
const GIVE_UP_MS = 10_000;
const RETRY_MS = 2000;

// htmx's options for morphing one part of an answer into place.
const morphing = (id) => ({ selectOOB: `#${id}:morph` });

// Returns a function that asks for `url()`, whose answer htmx swaps in as `swap()` says. It resolves to whether that
// happened: a later call overtakes an earlier one. `stale` hears whether what is on screen is out of date.
// A lost request is made again until answered.
function previewer({ url, swap, shown = () => {}, stale = () => {}, refused = () => stale(true) }) {
  let latest = 0;
  let timer;
  // With `isShown`, an update has just brought what would be asked for.
  return async function show({ isShown = false } = {}) {
    const turn = ++latest;
    const address = url();
    clearTimeout(timer);
    if (!address) return false;
    let answer = { status: 200 };
    if (!isShown) {
      timer = setTimeout(stale, SLOW_MS, true);
      answer = await get(address, { ...swap(), timeout: GIVE_UP_MS, isWanted: () => turn === latest && url() });
      if (turn !== latest) return false;
      clearTimeout(timer);
      if (!url()) return false;
    }
    const status = answer?.status;
    if (status === 200) {
      shown();
      stale(false);
    } else if (status >= 400 && status < 500 && status !== 429) refused(answer.responseText);
    else {
      stale(true);
      timer = setTimeout(show, RETRY_MS);
    }
    return status === 200;
  };
}

// Calls back whenever a live update has rendered the dock again, with the sequence at which it did.
function onDockUpdate(callback) {
  const rendered = () => document.getElementById("dock")?.dataset.rendered;
  let last = rendered();
  document.addEventListener("stepdice:updated", () => {
    if (rendered() === last) return;
    last = rendered();
    if (last) callback(last);
  });
}

Stepdice.preview = { TYPING_MS, morphing, previewer, onDockUpdate };
