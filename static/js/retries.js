// A request whose answer was lost may have counted. Trying it again reuses its key, so it cannot count twice.
const { forget, store, stored } = Stepdice.storage;

const IN_DOUBT_MS = 10 * 60 * 1000;
// Once the page has said that it counted, a reader may still be on the way to trying again.
const COUNTED_MS = 60 * 1000;
const MAX_ASKED = 5;
const KEY = `draft:${document.getElementById("live").dataset.user}:unanswered:${location.pathname}`;

// Each is a request with its `key`, kept `until` a time. A request is its `signature` (path and values), its
// `subject`, its `control`, the count of its `inputs`, and whether it `isText` edited in place.
let unanswered = stored(KEY) ?? [];

function keep(requests) {
  unanswered = requests.filter(({ until }) => until > Date.now());
  // A text is sent again by itself, and knows what it was based on.
  const lasting = unanswered.filter(({ isText }) => !isText).map(({ signature, key, until, counted }) => ({ signature, key, until, counted }));
  if (lasting.length) store(KEY, lasting);
  else forget(KEY);
}

// Counts what the reader typed or ticked in each field and form. Their values will not do: updates change those too.
const inputs = new WeakMap();
const inputsTo = (element) => inputs.get(element) ?? 0;
document.addEventListener("input", ({ target }) => {
  // A switch that was not saved goes back, and ticking it again is the retry.
  if (target.matches("[type=checkbox][data-in-place][hx-post]")) return;
  for (const each of [target, target.form ?? target]) inputs.set(each, inputsTo(each) + 1);
});

// crypto.randomUUID is missing over plain HTTP.
const newKey = () => [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(36)).join("");

// If it did count, the page may have caught up since, and the same control may now stand for the reverse move.
const isRetry = (request, earlier) =>
  request.signature === earlier.signature || ["control", "subject", "inputs"].every((part) => request[part] === earlier[part]);

const keyFor = (request) => unanswered.find((earlier) => earlier.until > Date.now() && isRetry(request, earlier))?.key ?? newKey();

// `onCounted` is called if the server turns out to have it.
function noteUnanswered(request, key, onCounted) {
  keep([...unanswered.filter((earlier) => earlier.key !== key), { ...request, key, onCounted, until: Date.now() + IN_DOUBT_MS }]);
  document.dispatchEvent(new CustomEvent("stepdice:unanswered"));
}

// A reader who was told that a request counted, and then did something else, has moved on from it.
function noteAccepted(request, key, { isNew }) {
  const isOver = (earlier) =>
    earlier.key === key || (request.isText ? earlier.control === request.control : isNew && earlier.counted);
  keep(unanswered.filter((earlier) => !isOver(earlier)));
}

// The keys of requests under way. Only a retry's own answer can tell which of the two tries counted.
const keysUnderWay = new Set();

const isInDoubt = ({ key, counted, isText, until }) => !counted && !isText && until > Date.now() && !keysUnderWay.has(key);
const keysInDoubt = () => unanswered.filter(isInDoubt).slice(-MAX_ASKED).map(({ key }) => key);

function noteCounted(keys) {
  for (const request of unanswered.filter((earlier) => isInDoubt(earlier) && keys.includes(earlier.key))) {
    Object.assign(request, { counted: true, until: Date.now() + COUNTED_MS });
    request.onCounted?.();
  }
  keep(unanswered);
}

Stepdice.retries = { inputsTo, newKey, keyFor, noteUnanswered, noteAccepted, keysUnderWay, keysInDoubt, noteCounted };
