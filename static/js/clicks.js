// Sends each click once, and shows the answer: an update of the page, or a refusal where the click was.
const { isText } = Stepdice.drafts;
const { isUnchanged, sending } = Stepdice.edits;
const { csrfToken } = Stepdice.forms;
const { clearRefusal, showRefusal, showTrouble } = Stepdice.refusal;
const { inputsTo, keyFor, keysUnderWay, newKey, noteAccepted, noteUnanswered } = Stepdice.retries;
const { requestOf, stepOf } = Stepdice.taps;
const { applyUpdate, position, tab } = Stepdice.update;

const words = document.getElementById("live").dataset;

// For each element with a request under way: how many inputs it had had, and the clicks that wait for its answer.
const underWay = new WeakMap();
// The steps that waited. They were made before any failure showed, so none is a retry.
const waitedSteps = new WeakSet();

// Another file is another request, and no retry.
const textOf = (value) => (value instanceof File ? `${value.name} ${value.size}` : value);

document.addEventListener("htmx:confirm", (event) => {
  const { elt: element, triggeringEvent, issueRequest } = event.detail;
  if ((triggeringEvent?.submitter ?? element).getAttribute("aria-disabled") === "true") return event.preventDefault();
  const earlier = underWay.get(element);
  if (!earlier || element.hasAttribute("hx-sync")) return;
  // htmx has a queue too, but it forgets it when an update morphs the element, and it would queue an impatient tap.
  event.preventDefault();
  if (earlier.leadsTo) return location.assign(earlier.leadsTo);
  const request = requestOf(element);
  const step = stepOf(element);
  if (step) {
    waitedSteps.add(triggeringEvent);
    earlier.waiting.push(() => step === stepOf(element) && issueRequest(true));
  } else if (triggeringEvent?.type === "change") {
    earlier.waiting = [() => issueRequest(true)];
  } else if (inputsTo(element) !== earlier.inputs) {
    earlier.waiting = [() => request === requestOf(element) && issueRequest(true)];
  }
});

function sendWaiting(element) {
  const waiting = underWay.get(element)?.waiting ?? [];
  underWay.delete(element);
  while (waiting.length && !underWay.has(element)) waiting.shift()();
  underWay.get(element)?.waiting.push(...waiting);
}

document.addEventListener("htmx:configRequest", (event) => {
  const config = event.detail;
  const { elt: element, formData, triggeringEvent } = config;
  if (position()) Object.assign(config.headers, { "Stepdice-Page": position(), "Stepdice-Tab": tab });
  if (config.verb === "get") return;
  if (isUnchanged(element)) return event.preventDefault();
  const submitter = triggeringEvent?.submitter;
  // A click that had to wait has lost the focus by which htmx knows its button.
  if (submitter?.name && !formData.has(submitter.name)) formData.set(submitter.name, submitter.value);
  config.settle = sending(config);
  config.request = {
    signature: `${config.path}?${new URLSearchParams([...formData].map(([name, value]) => [name, textOf(value)]))}`,
    subject: config.path.split("/", 4).join("/"),
    control: submitter ?? element,
    inputs: inputsTo(element),
    isText: isText(element),
  };
  const waited = waitedSteps.has(triggeringEvent);
  config.headers["X-CSRFToken"] = csrfToken() ?? words.csrf;
  config.headers["Idempotency-Key"] = waited ? newKey() : keyFor(config.request);
  if (!waited) clearRefusal();
});

// htmx fires its later events on the element, which an update may have removed by then. The request always answers.
document.addEventListener("htmx:beforeSend", (event) => {
  const { xhr, requestConfig: config } = event.detail;
  const { elt: element, request } = config;
  const lost = (show) => ["error", "timeout"].forEach((type) => xhr.addEventListener(type, show));
  // Whoever called `get` sees to its answer.
  if (element.matches("#live > *")) return;
  if (config.verb === "get") {
    xhr.addEventListener("load", () => showAnswer(xhr, element));
    if (element.matches("button")) lost(() => showTrouble(element, words.unreached));
    return;
  }
  const key = config.headers["Idempotency-Key"];
  const done = () => element.dispatchEvent(new CustomEvent("stepdice:done", { bubbles: true }));
  const counted = () => {
    clearRefusal(request.control);
    config.settle("repeated");
    done();
  };
  const settle = (outcome) => {
    keysUnderWay.delete(key);
    config.settle(outcome);
    if (outcome === "unanswered") noteUnanswered(request, key, counted);
    else if (outcome !== "refused") noteAccepted(request, key, { isNew: outcome === "accepted" });
  };
  underWay.set(element, { inputs: request.inputs, waiting: [] });
  keysUnderWay.add(key);
  xhr.addEventListener("abort", () => keysUnderWay.delete(key));
  lost(() => {
    settle("unanswered");
    showTrouble(request.control, request.isText ? words.keptHere : words.unanswered);
  });
  xhr.addEventListener("load", () => {
    settle(outcomeOf(xhr));
    if (xhr.getResponseHeader("Stepdice-Sequence")) done();
    showAnswer(xhr, request.control);
  });
  xhr.addEventListener("loadend", () => {
    const leadsTo = xhr.getResponseHeader("HX-Redirect");
    if (request.isText || !leadsTo) return sendWaiting(element);
    // The control stays on screen until the next page arrives. Unless the reader comes back, it only leads there.
    underWay.set(element, { leadsTo });
    addEventListener("pageshow", () => underWay.delete(element), { once: true });
  });
});

function outcomeOf(xhr) {
  // A proxy that gave up waiting, or a database that went silent at the commit, may hide a click that counted.
  if (xhr.status >= 500) return "unanswered";
  if (xhr.status >= 400) return "refused";
  return xhr.getResponseHeader("Stepdice-Repeat") ? "repeated" : "accepted";
}

function showAnswer(xhr, control) {
  const sequence = xhr.getResponseHeader("Stepdice-Sequence");
  if (xhr.getResponseHeader("Stepdice-Refusal")) showRefusal(control, xhr.responseText);
  else if (xhr.status >= 400) showTrouble(control, words.failed);
  else if (sequence) applyUpdate(xhr.responseText, Number(sequence));
}

// A control that is not available says why.
document.addEventListener(
  "click",
  (event) => {
    const control = event.target.closest('[aria-disabled="true"]');
    if (!control) return;
    event.preventDefault();
    event.stopPropagation();
    showTrouble(control, control.title, control.dataset.rule);
  },
  true,
);
