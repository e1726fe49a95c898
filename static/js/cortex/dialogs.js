// The one dialog that the sheet's rarer moves are fetched into. While open, it follows the sheet.
const { morphing, onDockUpdate, previewer } = Stepdice.preview;

const asked = Object.assign(document.createElement("dialog"), { id: "asked" });
asked.setAttribute("aria-labelledby", "asked-title");
document.querySelector("main").append(asked);
let address;

asked.addEventListener("htmx:afterSettle", ({ detail }) => {
  address = detail.xhr.responseURL;
  document.getElementById("more-moves")?.close();
  if (asked.open) return;
  // Focus cannot go back into a menu that has closed meanwhile.
  const menu = document.querySelector(".sheet-header .menu[open]");
  menu?.removeAttribute("open");
  menu?.querySelector("summary").focus();
  asked.showModal();
  // It would otherwise open where the last one was scrolled to.
  asked.scrollTop = 0;
});

// What it offered is gone, such as a test that was withdrawn.
function sayWhy(html) {
  for (const part of asked.querySelectorAll("#asked-body > :not(h2, .dismiss)")) part.remove();
  asked.querySelector("h2").insertAdjacentHTML("afterend", html);
}
const follow = previewer({ url: () => asked.open && address, swap: () => morphing("asked-body"), refused: sayWhy });
onDockUpdate(() => follow());

// A pool's name that is in use is replaced only at a second, other button.
asked.addEventListener("htmx:beforeSend", ({ detail: { xhr } }) => {
  xhr.addEventListener("load", () => {
    if (xhr.getResponseHeader("Stepdice-Refusal") === "name_in_use") offerToReplace(true);
  });
});
asked.addEventListener("input", () => offerToReplace(false));
const offerToReplace = (offered) => asked.querySelector("#replace-pool")?.toggleAttribute("hidden", !offered);

// Either a stress or a complication is at stake, so naming one lets go of the other.
asked.addEventListener("input", ({ target }) => {
  for (const other of target.closest("[data-stake]")?.querySelectorAll("input") ?? []) {
    if (other.name === target.name) continue;
    if (other.type === "radio") other.checked = false;
    else other.value = "";
  }
});
