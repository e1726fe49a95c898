// Hands the server's updates to htmx, but for those that a later one has overtaken.
const { holdFocus } = Stepdice.focus;
const { newKey } = Stepdice.retries;

const page = document.body.dataset;
const LOG_LINES = 60;

const seen = () => Number(page.seen);
const position = () => page.page && `${page.page} ${page.seen}`;
// Names this page to the server, whose stream then leaves out what the answers to its own clicks bring.
const tab = newKey();

let isOvertaken = false;

// An update may come by the stream, or answer a control that is gone, so it is not tied to the element that asked.
function applyUpdate(html, sequence) {
  const restoreFocus = holdFocus();
  isOvertaken = !(sequence > seen());
  htmx.swap("#live", html, { swapStyle: "none" });
  if (!isOvertaken) page.seen = sequence;
  isOvertaken = false;
  trimLog();
  restoreFocus();
  document.dispatchEvent(new CustomEvent("stepdice:updated"));
}

function leaveUpdate({ detail }) {
  if (detail.xhr.getResponseHeader("Stepdice-Sequence")) detail.shouldSwap = false;
}
// On the target itself, whose events do not reach the document once it is gone.
document.addEventListener("htmx:beforeSend", ({ detail }) => detail.target.addEventListener("htmx:beforeSwap", leaveUpdate));

document.addEventListener(
  "htmx:oobBeforeSwap",
  (event) => {
    if (isOvertaken && event.target.id !== "toast") {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.target.id === "log") siftLines(event);
  },
  true,
);

// Leaves htmx the lines that are new. The others, such as one that was undone, take the place that they have.
function siftLines({ target: log, detail }) {
  const isFiltered = log.hasAttribute("data-filtered");
  const isAll = detail.fragment.hasAttribute("data-all");
  if (isAll && !isFiltered) return;
  // A filtered log cannot be made from these lines. If its page has no way to fetch it, the page reloads.
  if (isAll && log.dispatchEvent(new CustomEvent("stepdice:outdated", { cancelable: true }))) location.reload();
  detail.shouldSwap = !isFiltered;
  for (const line of [...detail.fragment.children]) {
    const isOld = Number(line.dataset.sequence) <= seen();
    if (isOld) log.dispatchEvent(new CustomEvent("stepdice:revised", { detail: line }));
    if (!reviseLine(line) && isOld) line.remove();
  }
}

// Whether the log holds that line, which this one then replaces.
function reviseLine(line) {
  const old = document.getElementById(line.id);
  old?.replaceWith(line);
  if (old) htmx.process(line);
  return Boolean(old);
}

function trimLog() {
  const log = document.querySelector("#log:not([data-filtered], [data-whole])");
  while (log?.children.length > LOG_LINES) log.lastElementChild.remove();
}

Stepdice.update = { seen, position, tab, applyUpdate, reviseLine };
