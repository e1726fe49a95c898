// Makes a text area as tall as its text where the browser has no `field-sizing`: Safari before 26.2, for one.
const GROWING = "textarea.inplace, .notes textarea, .say textarea";

function fit(fields) {
  // A field that is briefly short may shorten the page, which would scroll it.
  const { scrollX, scrollY } = window;
  for (const field of fields) field.style.height = "";
  const heights = fields.map((field) => field.scrollHeight + field.offsetHeight - field.clientHeight);
  fields.forEach((field, index) => heights[index] && (field.style.height = `${heights[index]}px`));
  scrollTo(scrollX, scrollY);
}

if (!CSS.supports("field-sizing", "content")) {
  const fitAll = () => fit([...document.querySelectorAll(GROWING)]);
  fitAll();
  document.fonts.ready.then(fitAll);
  // Folds say when they open, but do not bubble it.
  for (const name of ["stepdice:updated", "htmx:afterSettle", "toggle"]) document.addEventListener(name, fitAll, true);
  let width = innerWidth;
  addEventListener("resize", () => {
    // A phone's height changes with every scroll that hides its address bar.
    if (width !== innerWidth) fitAll();
    width = innerWidth;
  });
  for (const name of ["input", "focusin"]) document.addEventListener(name, ({ target }) => target.matches(GROWING) && fit([target]));
}
