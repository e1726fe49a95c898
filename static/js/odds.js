// The address holds what was asked, so a reload or another language keeps it. Odds that did not arrive are not shown.
const forms = [...document.querySelectorAll(".odds-page form")];
const trouble = document.getElementById("odds-trouble").content.firstElementChild;
const notes = new Map(forms.map((form) => [form, trouble.cloneNode(true)]));

for (const [form, note] of notes) {
  const askAgain = () => note.isConnected && htmx.ajax("GET", form.getAttribute("hx-get"), { source: form });
  note.querySelector("button").addEventListener("click", askAgain);
  addEventListener("online", askAgain);

  form.addEventListener("htmx:beforeRequest", () => {
    const address = new URL(location);
    for (const [name, value] of new FormData(form)) address.searchParams.set(name, value);
    history.replaceState(null, "", address);
  });
  form.addEventListener("htmx:afterOnLoad", ({ detail }) => detail.successful && note.remove());
  for (const type of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
    form.addEventListener(type, ({ detail }) => {
      detail.target.hidden = true;
      form.after(note);
    });
  }
}
