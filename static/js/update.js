// Lays what the server sent over the page: changed parts by their ids, new log lines, and the toast.
import { forgetPassedBy, holdChoices, isDraft, passBy } from "./drafts.js";
import { toast } from "./toast.js";

const page = document.body.dataset;
const LOG_LINES = 60;

export const seen = () => Number(page.seen);
export const position = () => page.page && `${page.page} ${page.seen}`;

export function applyUpdate(html, sequence) {
  const update = document.createElement("template");
  update.innerHTML = html;
  // An answer overtaken by a later one has nothing newer to show.
  const fresh = page.page && sequence > seen();
  const focused = document.activeElement;
  const home = focused.closest("main > [id], [data-panel], dialog");
  for (const part of [...update.content.children]) {
    if (part.matches("[data-toast]")) toast(part.content);
    else if (!fresh) continue;
    else if (part.matches("[data-log]")) addLines(part.content, part.dataset.log === "all");
    else morph(document.getElementById(part.id), part);
  }
  if (fresh) page.seen = sequence;
  if (!focused.isConnected) refocus(home);
  document.dispatchEvent(new CustomEvent("stepdice:updated"));
}

export function morph(old, part) {
  if (!old) return;
  const restoreChoices = holdChoices(old);
  const controls = [...old.querySelectorAll("[hx-post], [hx-get]")];
  Idiomorph.morph(old, part, {
    callbacks: {
      beforeNodeMorphed: mayRedraw,
      beforeNodeRemoved: (node) => !node.matches?.(".refusal, .unsaved"),
      beforeAttributeUpdated: (name) => name !== "open",
    },
  });
  restoreChoices();
  htmx.process(document.getElementById(part.id));
  // htmx looks only at elements that ask for a request, so one redrawn as a plain button would keep its old listener.
  for (const control of controls) if (control.isConnected && !control.matches("[hx-post], [hx-get]")) htmx.process(control);
}

function mayRedraw(node, drawn) {
  // What is marked data-own belongs to a script.
  if (node.hasAttribute?.("data-own") && node.id === drawn.id) return false;
  const kept = isDraft(node) && node.id === drawn.id && node.name === drawn.name;
  if (kept) passBy(node, drawn);
  else forgetPassedBy(node);
  return !kept;
}

// The focused control is gone, so focus goes to what the part asks for next, and not back to the page's top.
function refocus(home) {
  const next = document.querySelector("[data-next]") ?? (home?.isConnected ? home : null);
  if (next && !next.matches("button, a, input, [tabindex]")) next.tabIndex = -1;
  next?.focus({ preventScroll: true });
  // A heading asks for focus when its part has taken over the sheet.
  if (next?.matches("h2[data-next]")) next.scrollIntoView({ block: "center" });
}

function addLines(lines, replacing) {
  const log = document.getElementById("log");
  if (!log) return;
  const live = !log.hasAttribute("data-filtered");
  if (replacing && live) log.replaceChildren();
  // A log that is filtered cannot be redrawn from these lines. If its page has no way to fetch it, the page reloads.
  if (replacing && !live && log.dispatchEvent(new CustomEvent("stepdice:outdated", { cancelable: true }))) location.reload();
  for (const line of [...lines.children]) {
    const old = document.getElementById(line.id);
    const earlier = (other) => Number(other.dataset.sequence) < Number(line.dataset.sequence);
    if (old) old.replaceWith(line);
    else if (live && (replacing || Number(line.dataset.sequence) > seen())) {
      log.insertBefore(line, [...log.children].find(earlier) ?? null);
    }
  }
  while (live && !log.hasAttribute("data-whole") && log.children.length > LOG_LINES) log.lastElementChild.remove();
  htmx.process(log);
}
