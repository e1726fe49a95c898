// Keeps the field being typed in clear of the on-screen keyboard. Android shrinks the page for it, as the viewport's
// `interactive-widget` asks. iOS lays it over the page, and only the visual viewport tells.
const root = document.documentElement;
const touch = matchMedia("(pointer: coarse)");
const FIELDS = "textarea, input:not([type=checkbox], [type=radio], [type=file], [type=button], [type=submit])";
// A browser's own bars take less than this.
const KEYBOARD_PX = 140;

// Zooming in shrinks the visual viewport too.
const height = () => visualViewport.height * visualViewport.scale;
let whole = { width: root.clientWidth, height: height() };

function follow({ type }) {
  const field = document.activeElement?.matches(FIELDS) ? document.activeElement : null;
  const wasUp = "keyboard" in root.dataset;
  // A phone that is turned keeps its keyboard, and its former width is about its new height.
  if (root.clientWidth !== whole.width) whole = { width: root.clientWidth, height: wasUp ? whole.width : height() };
  else if (height() > whole.height || !(field || wasUp)) whole.height = height();
  if (!touch.matches || whole.height - height() < KEYBOARD_PX) {
    delete root.dataset.keyboard;
    return;
  }
  // A button that takes the focus changes nothing, or it would move from under the finger.
  if (field) root.dataset.keyboard = field.closest(".tray") && !field.closest("dialog") ? "tray" : "page";
  const covered = root.clientHeight - visualViewport.height - visualViewport.offsetTop;
  root.style.setProperty("--keyboard", `${Math.max(0, covered)}px`);
  root.style.setProperty("--visible", `${visualViewport.height}px`);
  if (type !== "scroll") field?.scrollIntoView({ block: "nearest" });
}

visualViewport.addEventListener("resize", follow);
visualViewport.addEventListener("scroll", follow);
document.addEventListener("focusin", follow);
