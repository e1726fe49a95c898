// Parts of the page that follow what the reader picks or types. The server draws them, and may be out of reach.
import { morph } from "../update.js";

export const TYPING_MS = 150;
const SLOW_MS = 1500;
const GIVE_UP_MS = 10_000;
const RETRY_MS = 2000;

export function lay(html) {
  const part = document.createElement("template");
  part.innerHTML = html;
  const drawn = part.content.firstElementChild;
  morph(document.getElementById(drawn.id), drawn);
}

// Returns a function that fetches `url()` and draws the answer. It resolves to whether it drew: a later call overtakes
// an earlier one. `stale` hears whether what is on screen is out of date. A lost request is made again until answered.
export function previewer({ url, draw = lay, stale = () => {}, refused = () => stale(true) }) {
  let latest = 0;
  let timer;
  return async function show() {
    const turn = ++latest;
    const address = url();
    clearTimeout(timer);
    if (!address) return false;
    timer = setTimeout(stale, SLOW_MS, true);
    const { status, html } = await get(address);
    if (turn !== latest) return false;
    clearTimeout(timer);
    if (status === 200) {
      draw(html);
      stale(false);
    } else if (status >= 400 && status < 500 && status !== 429) refused(html);
    else {
      stale(true);
      timer = setTimeout(show, RETRY_MS);
    }
    return status === 200;
  };
}

async function get(address) {
  try {
    const answer = await fetch(address, { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(GIVE_UP_MS) });
    return { status: answer.status, html: await answer.text() };
  } catch {
    return {};
  }
}

// Calls back whenever a live update has drawn the tray again.
export function onRedraw(callback) {
  const drawn = () => document.getElementById("dock")?.dataset.drawn;
  let last = drawn();
  document.addEventListener("stepdice:updated", () => {
    if (drawn() === last) return;
    last = drawn();
    if (last) callback();
  });
}
