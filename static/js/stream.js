// Follows the table. An event brings the page's update, or says that there is one, which the page then asks for.
const { get } = Stepdice.get;
const { keysInDoubt, noteCounted } = Stepdice.retries;
const { applyUpdate, seen, tab } = Stepdice.update;

const streamUrl = document.body.dataset.stream;
const liveUrl = document.getElementById("live").dataset.url;
const banner = document.getElementById("connection");
const RETRY_MS = 1500;
const OWN_CLICK_MS = 1000;
// The server sends a heartbeat every 15 s, so one may go astray.
const SILENCE_MS = 35000;
const ANSWER_MS = 15000;

let source = null;
let announced = 0;
let asking = false;
let retry;
let silence;
let ownClicks = 0;
let ownAnswer;

async function catchUp() {
  if (asking) return;
  asking = true;
  const wanted = announced;
  const doubted = keysInDoubt();
  const answer = await get(liveUrl, { headers: { "Stepdice-Unanswered": doubted.join(" ") }, timeout: ANSWER_MS });
  asking = false;
  if (answer?.status === 401) return location.reload();
  if (answer?.status !== 200) return lost();
  const sequence = answer.getResponseHeader("Stepdice-Sequence");
  // With none, htmx is on its way to another page.
  if (!sequence) return;
  noteCounted(answer.getResponseHeader("Stepdice-Counted")?.split(" ") ?? []);
  applyUpdate(answer.responseText, Number(sequence));
  if (keysInDoubt().some((key) => !doubted.includes(key))) catchUp();
  else if (announced > wanted) catchUpIfBehind();
}

const catchUpIfBehind = () => announced > seen() && catchUp();

function connect() {
  disconnect();
  // A browser allows six connections to a site, so hidden tabs give theirs up.
  if (document.hidden) return;
  announced = seen();
  source = new EventSource(`${streamUrl}&tab=${tab}&after=${seen()}`);
  expectWithin(ANSWER_MS);
  source.onopen = () => {
    expectWithin(SILENCE_MS);
    banner.hidden = true;
    if (keysInDoubt().length) catchUp();
    document.dispatchEvent(new CustomEvent("stepdice:connected"));
  };
  source.onmessage = hear;
  source.addEventListener("heartbeat", () => expectWithin(SILENCE_MS));
  source.onerror = () => {
    // A stream that is refused outright may mean that our seat is gone, which catching up finds out.
    const refused = source.readyState === EventSource.CLOSED;
    lost();
    if (refused) catchUp();
  };
}

function hear(event) {
  expectWithin(SILENCE_MS);
  const { html } = JSON.parse(event.data);
  // An update holds only what changed since the last event.
  const follows = announced <= seen();
  announced = Number(event.lastEventId);
  if (html && follows) applyUpdate(html, announced);
  // The answer to our own click brings the same news.
  else if (ownClicks && !html) ownAnswer ??= setTimeout(stopWaiting, OWN_CLICK_MS);
  else catchUpIfBehind();
}

function stopWaiting() {
  clearTimeout(ownAnswer);
  ownAnswer = null;
  catchUpIfBehind();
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
    detail.xhr.addEventListener("loadend", () => {
      ownClicks -= 1;
      if (!ownClicks) stopWaiting();
    });
  });
}
