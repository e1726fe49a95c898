// htmx morphs each part into place with idiomorph. These hooks keep what the reader has typed, ticked and opened.
const { forgetPassedBy, holdChoices, isDraft, passBy } = Stepdice.drafts;
const { isStandIn } = Stepdice.focus;

Object.assign(Idiomorph.defaults.callbacks, {
  beforeNodeMorphed: mayMorph,
  beforeNodeRemoved: (node) => !node.matches?.(".refusal, .unsaved"),
  beforeAttributeUpdated: (name, node) => name !== "open" && !(name === "tabindex" && isStandIn(node)),
});

function mayMorph(node, sent) {
  // What is marked data-own belongs to a script.
  if (node.hasAttribute?.("data-own") && node.id === sent.id) return false;
  if (node.hasAttribute?.("data-lazy") && node.id === sent.id && !sent.hasChildNodes()) return false;
  const kept = isDraft(node) && node.id === sent.id && node.name === sent.name;
  if (kept) passBy(node, sent);
  else forgetPassedBy(node);
  return !kept;
}

const REQUESTS = "[hx-post], [hx-get]";
let finish;

document.addEventListener("htmx:oobBeforeSwap", ({ target }) => {
  // Idiomorph moves with moveBefore, and Chromium 156 crashes on leaving a page where that has moved a datalist.
  for (const list of target.querySelectorAll("datalist")) list.remove();
  const restoreChoices = holdChoices(target);
  const controls = [...target.querySelectorAll(REQUESTS)];
  finish = () => {
    restoreChoices();
    // htmx looks only at elements that ask for a request, so one that became a plain button would keep its old listener.
    for (const control of controls) if (control.isConnected && !control.matches(REQUESTS)) htmx.process(control);
  };
});
document.addEventListener("htmx:oobAfterSwap", () => finish());
