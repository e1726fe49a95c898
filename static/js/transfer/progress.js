// Shows how far a long import has come, and keeps the form as it is meanwhile.
const { get } = Stepdice.get;

const form = document.getElementById("import");
const bar = document.getElementById("progress");
const POLL_MS = 1000;

form.addEventListener("htmx:beforeSend", ({ detail: { xhr, requestConfig } }) => {
  const url = requestConfig.formData.has("confirm") && form.querySelector("[name=confirm]").dataset.progress;
  if (!url) return;
  const fields = form.querySelector("fieldset");
  form.classList.add("importing");
  fields.disabled = true;
  bar.scrollIntoView({ block: "nearest" });
  const poll = setInterval(async () => {
    // A poll that fails only leaves the bar where it was.
    const answer = await get(url);
    const percent = answer?.status === 200 && JSON.parse(answer.responseText).percent;
    if (percent && fields.disabled) bar.value = percent;
  }, POLL_MS);
  xhr.addEventListener("loadend", () => {
    clearInterval(poll);
    form.classList.remove("importing");
    fields.disabled = false;
    bar.removeAttribute("value");
  });
});
