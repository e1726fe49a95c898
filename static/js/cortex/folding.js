// On a phone the tray, the result and the prompts keep to a third of the screen, or half while a roll is open.
// What does not fit is folded away, the least needed first. tray-phone.css says what each fold does.
const root = document.documentElement;
const phone = matchMedia("(width < 60rem)");
const [dock, prompts] = ["dock", "prompt"].map((id) => document.getElementById(id));

const FOLDS = ["idle", "moves", "terms", "copy", "opposed", "offer", "follows", "picks", "next-roll", "words"];
// A hint may take the room of these, and of no others.
const SPARE = FOLDS.slice(0, FOLDS.indexOf("opposed"));

const isShown = (part) => part.getClientRects().length > 0;
const isPrompted = () => [...prompts.querySelectorAll(".prompt")].some(isShown);
const isUnfolded = () => root.classList.contains("unfolded");

function fits(mayChoose) {
  const share = mayChoose || dock.querySelector(".result.open") ? 1 / 2 : 1 / 3;
  return dock.offsetHeight + prompts.offsetHeight <= Math.floor(root.clientHeight * share);
}

// Returns whether those folds were enough.
function foldUntilFitting(folds, mayChoose = false) {
  root.dataset.folded = "";
  for (const fold of folds) {
    if (fits(mayChoose)) return true;
    // Only a prompt has the button that would bring the offer back.
    if (fold !== "offer" || isPrompted()) root.dataset.folded += ` ${fold}`;
  }
  return fits(mayChoose);
}

// The last fold may free more room than was lacking. That goes back to the earlier ones, the most needed first.
function foldLeast() {
  if (!foldUntilFitting(FOLDS)) return;
  for (const fold of root.dataset.folded.trim().split(" ").reverse().slice(1)) {
    const folded = root.dataset.folded;
    root.dataset.folded = folded.replace(` ${fold}`, "");
    if (!fits()) root.dataset.folded = folded;
  }
}

// The button that unfolds is there only while it has something to show, and counts it.
function offerUnfolding() {
  const count = document.getElementById("folded-count");
  if (!count || !isPrompted()) return false;
  const all = [...document.querySelectorAll(".prompt, .result .afterwards:has(> .button)")];
  const folded = all.filter((part) => !isShown(part));
  root.classList.add("unfolded");
  const more = folded.filter(isShown).length;
  root.classList.remove("unfolded");
  const words = more ? `+${more}` : "";
  if (count.textContent !== words) count.textContent = words;
  const isCut = [...prompts.querySelectorAll(".prompt > p")].some((p) => p.scrollHeight > p.clientHeight + 2);
  return more > 0 || isCut;
}

// Trying the folds in turn would scroll these back to their start.
function holdScroll() {
  const held = [prompts, ...dock.querySelectorAll(".roll-terms, .joining")].map((part) => [part, part.scrollLeft, part.scrollTop]);
  return () => held.forEach(([part, left, top]) => (left || top) && part.scrollTo(left, top));
}

function fit(restoreScroll = holdScroll()) {
  if ("keyboard" in root.dataset) return;
  const wasUnfolded = isUnfolded();
  root.classList.remove("unfolded", "unfolds");
  // A move's hint is left out, so that it does not shift the chips under the finger.
  root.classList.add("measuring");
  if (phone.matches) {
    foldLeast();
    if (offerUnfolding()) {
      // The button takes some of the words' room.
      root.classList.add("unfolds");
      foldLeast();
      offerUnfolding();
      root.classList.toggle("unfolded", wasUnfolded);
    }
  } else root.dataset.folded = "";
  root.classList.remove("measuring");
  restoreScroll();
  document.getElementById("unfold")?.setAttribute("aria-expanded", isUnfolded());
  // They float over the page, which keeps that much room free below.
  for (const part of [dock, prompts]) root.style.setProperty(`--${part.id}`, `${part.offsetHeight}px`);
}

let frame;
function fitBeforePainting() {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(() => fit());
}

// Whether the tray, as it now stands, fits without giving up anything that matters.
function hasRoom(mayChoose) {
  if (!phone.matches) return true;
  const restoreScroll = holdScroll();
  const roomy = foldUntilFitting(SPARE, mayChoose);
  fit(restoreScroll);
  return roomy;
}

if (dock && prompts) {
  const sizes = new ResizeObserver(fitBeforePainting);
  for (const part of [dock, prompts]) sizes.observe(part);
  addEventListener("resize", fitBeforePainting);
  document.addEventListener("click", ({ target }) => {
    if (target.closest("#unfold")) root.classList.toggle("unfolded");
    else if (!target.closest("#prompt, #dock")) root.classList.remove("unfolded");
    fitBeforePainting();
  });
  document.addEventListener("stepdice:done", () => root.classList.remove("unfolded"));
  document.addEventListener("stepdice:updated", fitBeforePainting);
  fit();
}

Stepdice.folding = { hasRoom };
