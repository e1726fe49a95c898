// Filters the log and pages back through it. Unfiltered, it is kept current like any page's.
const { get } = Stepdice.get;
const { showTrouble } = Stepdice.refusal;
const { seen } = Stepdice.update;

const log = document.getElementById("log");
const earlier = document.getElementById("earlier");
const filters = () => document.getElementById("log-filters");
const query = () => String(new URLSearchParams(new FormData(filters())));
const sequence = (line) => Number(line?.dataset.sequence ?? 0);

let shown = { query: query(), seen: seen() };

// Resolves to the answer, if its lines were swapped in. They are not if the filters, or the line that they `adjoin`, changed.
async function getLines(range, swap, adjoin = () => null) {
  const asked = { query: query(), line: adjoin()?.id };
  let isWanted;
  const answer = await get(`${filters().getAttribute("action")}?${asked.query}&${range}`, {
    target: log,
    swap,
    isWanted: () => (isWanted = asked.query === query() && asked.line === adjoin()?.id),
  });
  if (answer?.status !== 200) showTrouble(filters(), document.getElementById("live").dataset.failed);
  return isWanted ? answer : null;
}

const offerEarlier = (answer) => (earlier.hidden = !answer.getResponseHeader("Stepdice-More"));

async function showNewest() {
  const asked = { query: query(), seen: seen() };
  const newest = () => log.firstElementChild;
  // Under the same filters, the earlier lines that were asked for stay.
  const adds = asked.query === shown.query && log.hasAttribute("data-filtered") && newest();
  const answer = await (adds ? getLines(`after=${sequence(newest())}`, "afterbegin", newest) : getLines("", "innerHTML"));
  if (!answer) return;
  if (!adds || answer.getResponseHeader("HX-Reswap")) offerEarlier(answer);
  shown = asked;
  log.toggleAttribute("data-filtered", [...new URLSearchParams(asked.query).values()].some(Boolean));
  // What came in meanwhile may have just been replaced.
  if (seen() > asked.seen) showNewest();
}

async function showEarlier() {
  const oldest = () => log.lastElementChild;
  const answer = await getLines(`before=${sequence(oldest())}`, "beforeend", oldest);
  if (!answer) return;
  offerEarlier(answer);
  log.toggleAttribute("data-whole", true);
}

document.addEventListener("change", ({ target }) => target.form === filters() && showNewest());
earlier.addEventListener("click", showEarlier);
document.addEventListener("stepdice:updated", () => {
  if (!log.hasAttribute("data-filtered")) earlier.hidden = sequence(log.lastElementChild) <= 1;
  else if (seen() > shown.seen) showNewest();
});
log.addEventListener("stepdice:outdated", (event) => {
  event.preventDefault();
  log.replaceChildren();
});
