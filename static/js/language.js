// A change of language loads the page again, at the address that it has by then and with what was entered in its forms.
import { isDraft, isTick } from "./drafts.js";
import { forget, store, stored } from "./storage.js";

const KEY = `draft:language:${location.pathname}`;
// A live page keeps its own drafts.
const FIELDS = "body:not([data-page]) main form :is(input, textarea)[name]:not([type=password], [data-in-place])";

const fields = () => [...document.querySelectorAll(FIELDS)];
const keyOf = (field) => (isTick(field) ? `${field.name}=${field.value}` : field.name);
const isEntered = (field) => (isTick(field) ? field.checked !== field.defaultChecked : isDraft(field));
const propertyOf = (field) => (isTick(field) ? "checked" : "value");

document.addEventListener("submit", ({ target: form }) => {
  if (!form.elements.language || !form.elements.next) return;
  form.elements.next.value = location.pathname + location.search + location.hash;
  store(KEY, fields().filter(isEntered).map((field) => [keyOf(field), field[propertyOf(field)]]));
});

const entered = new Map(stored(KEY));
forget(KEY);
for (const field of fields()) if (entered.has(keyOf(field))) field[propertyOf(field)] = entered.get(keyOf(field));
