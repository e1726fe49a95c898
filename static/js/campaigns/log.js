// Filters the log and pages back through it. Unfiltered, it is kept current like any page's.
const { get } = Stepdice.get;
const { showTrouble } = Stepdice.refusal;
const { reviseLine, seen } = Stepdice.update;

const TYPING_MS = 250;
const log = document.getElementById("log");
const earlier = document.getElementById("earlier");
const filters = () => document.getElementById("log-filters");
const query = () => String(new URLSearchParams(new FormData(filters())));
const sequence = (line) => Number(line?.dataset.sequence ?? 0);

let shown = { query: query(), seen: seen() };
// Whoever is asking for the newest lines also sees to those that come meanwhile.
let underWay = 0;

// Resolves to the answer, if its lines were swapped in. They are not if the filters, or the line that they `adjoin`, changed.
async function getLines(range, swap, { adjoin = () => null, target = log } = {}) {
  const asked = { query: query(), line: adjoin()?.id };
  let isWanted;
  // The answer may have been written before one of its lines was undone.
  const revised = [];
  const noteRevised = ({ detail }) => revised.push(detail.cloneNode(true));
  log.addEventListener("stepdice:revised", noteRevised);
  const answer = await get(`${filters().getAttribute("action")}?${asked.query}&${range}`, {
    target,
    swap,
    isWanted: () => (isWanted = asked.query === query() && asked.line === adjoin()?.id),
  });
  log.removeEventListener("stepdice:revised", noteRevised);
  revised.forEach(reviseLine);
  if (answer?.status !== 200) showTrouble(filters(), document.getElementById("live").dataset.failed);
  return isWanted ? answer : null;
}

const offerEarlier = (answer) => (earlier.hidden = !answer.getResponseHeader("Stepdice-More"));

async function showNewest() {
  const asked = { query: query(), seen: seen() };
  const newest = () => log.firstElementChild;
  // Under the same filters, the earlier lines that were asked for stay.
  const adds = asked.query === shown.query && log.hasAttribute("data-filtered") && newest();
  underWay += 1;
  const answer = await (adds ? getLines(`after=${sequence(newest())}`, "afterbegin", { adjoin: newest }) : getLines("", "innerHTML"));
  underWay -= 1;
  if (!answer && adds && adds.id !== newest()?.id) return showNewest();
  if (!answer) return;
  if (!adds || answer.getResponseHeader("HX-Reswap")) offerEarlier(answer);
  shown = asked;
  log.toggleAttribute("data-filtered", [...new URLSearchParams(asked.query).values()].some(Boolean));
  if (seen() === asked.seen) return;
  // What came in meanwhile has just been replaced. Unfiltered, all that comes from now on finds its own place above it.
  const top = newest();
  if (!top || log.hasAttribute("data-filtered")) showNewest();
  else getLines(`after=${sequence(top)}&before=${seen() + 1}`, "beforebegin", { target: top });
}

async function showEarlier() {
  const oldest = () => log.lastElementChild;
  const answer = await getLines(`before=${sequence(oldest())}`, "beforeend", { adjoin: oldest });
  if (!answer) return;
  offerEarlier(answer);
  log.toggleAttribute("data-whole", true);
}

let typing;
document.addEventListener("input", ({ target }) => {
  if (target.form !== filters()) return;
  clearTimeout(typing);
  if (target.matches("select")) showNewest();
  else typing = setTimeout(showNewest, TYPING_MS);
});
document.addEventListener("submit", (event) => event.target === filters() && event.preventDefault());
earlier.addEventListener("click", showEarlier);
document.addEventListener("stepdice:updated", () => {
  if (!log.hasAttribute("data-filtered")) earlier.hidden = sequence(log.lastElementChild) <= 1;
  else if (seen() > shown.seen && !underWay) showNewest();
});
log.addEventListener("stepdice:outdated", (event) => {
  event.preventDefault();
  log.replaceChildren();
});
