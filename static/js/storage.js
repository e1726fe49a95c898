// What the browser keeps for us. Where storage is blocked or full, things last as long as the page.
const PREFIX = "stepdice:";

function using(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

const stored = (key) => using((storage) => JSON.parse(storage.getItem(PREFIX + key)));
const store = (key, value) => using((storage) => storage.setItem(PREFIX + key, JSON.stringify(value)));
const forget = (key) => using((storage) => storage.removeItem(PREFIX + key));

function forgetAll(start) {
  using((storage) => {
    for (const key of Object.keys(storage)) if (key.startsWith(PREFIX + start)) storage.removeItem(key);
  });
}

Stepdice.storage = { stored, store, forget, forgetAll };
