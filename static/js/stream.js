// Follows the table. An event brings a line for the log, or says that there is more, which the page then asks for.
import { keysInDoubt, noteCounted } from "./retries.js";
import { applyUpdate, position, seen } from "./update.js";

const streamUrl = document.body.dataset.stream;
const liveUrl = document.getElementById("live").dataset.url;
const banner = document.getElementById("connection");
const RETRY_MS = 1500;
const OWN_CLICK_MS = 150;
// The server sends a heartbeat every 15 s, so one may go astray.
const SILENCE_MS = 35000;
const ANSWER_MS = 15000;

let source = null;
let announced = 0;
let asking = false;
let retry;
let silence;
let ownClicks = 0;

async function catchUp() {
  if (asking) return;
  asking = true;
  const wanted = announced;
  const doubted = keysInDoubt();
  try {
    const headers = { "HX-Request": "true", "Stepdice-Page": position(), "Stepdice-Unanswered": doubted.join(" ") };
    const answer = await fetch(liveUrl, { headers, signal: AbortSignal.timeout(ANSWER_MS) });
    if (answer.headers.has("HX-Redirect")) return location.assign(answer.headers.get("HX-Redirect"));
    if (answer.headers.has("HX-Refresh") || answer.status === 401) return location.reload();
    if (!answer.ok) return lost();
    const html = await answer.text();
    noteCounted(answer.headers.get("Stepdice-Counted")?.split(" ") ?? []);
    applyUpdate(html, Number(answer.headers.get("Stepdice-Sequence")));
  } catch {
    return lost();
  } finally {
    asking = false;
  }
  if (keysInDoubt().some((key) => !doubted.includes(key))) catchUp();
  else if (announced > wanted) catchUpIfBehind();
}

const catchUpIfBehind = () => announced > seen() && catchUp();

function connect() {
  disconnect();
  // A browser allows six connections to a site, so hidden tabs give theirs up.
  if (document.hidden) return;
  source = new EventSource(`${streamUrl}&after=${seen()}`);
  expectWithin(ANSWER_MS);
  source.onopen = () => {
    expectWithin(SILENCE_MS);
    banner.hidden = true;
    if (keysInDoubt().length) catchUp();
    document.dispatchEvent(new CustomEvent("stepdice:connected"));
  };
  source.onmessage = (event) => hear(event, JSON.parse(event.data).line);
  // A secret entry has no line for this reader, but may have changed what everyone sees.
  source.addEventListener("changed", (event) => hear(event));
  source.addEventListener("heartbeat", () => expectWithin(SILENCE_MS));
  source.onerror = () => {
    // A stream that is refused outright may mean that our seat is gone, which catching up finds out.
    const refused = source.readyState === EventSource.CLOSED;
    lost();
    if (refused) catchUp();
  };
}

function hear(event, line) {
  expectWithin(SILENCE_MS);
  announced = Number(event.lastEventId);
  if (line && announced === seen() + 1) applyUpdate(`<template data-log="new">${line}</template>`, announced);
  // The answer to our own click brings the same news.
  else if (ownClicks) setTimeout(catchUpIfBehind, OWN_CLICK_MS);
  else catchUpIfBehind();
}

// A connection whose packets are dropped reports no error.
function expectWithin(ms) {
  clearTimeout(silence);
  silence = setTimeout(lost, ms);
}

function disconnect() {
  clearTimeout(retry);
  clearTimeout(silence);
  source?.close();
}

function lost() {
  disconnect();
  banner.hidden = false;
  retry = setTimeout(connect, RETRY_MS);
}

if (streamUrl) {
  connect();
  document.addEventListener("visibilitychange", connect);
  document.addEventListener("stepdice:unanswered", () => keysInDoubt().length && catchUp());
  addEventListener("online", connect);
  addEventListener("offline", lost);
  addEventListener("pagehide", disconnect);
  addEventListener("pageshow", (event) => event.persisted && connect());
  document.addEventListener("htmx:beforeSend", ({ detail }) => {
    if (detail.requestConfig.verb === "get") return;
    ownClicks += 1;
    detail.xhr.addEventListener("loadend", () => (ownClicks -= 1));
  });
}
