// The line that answers a change.
const box = document.getElementById("toast");
const SHOWN_MS = 8000;
const GAP = 8;
let timer;
let pressed = null;

const dismiss = () => box.replaceChildren();

function shown() {
  keepClear();
  clearTimeout(timer);
  const expire = () => {
    if (box.matches(":hover, :focus-within")) timer = setTimeout(expire, SHOWN_MS);
    else dismiss();
  };
  timer = setTimeout(expire, SHOWN_MS);
}

document.addEventListener("htmx:oobAfterSwap", ({ detail }) => detail.target === box && shown());

// A control is often pressed twice running, and the second press must not land on Undo.
function keepClear() {
  box.style.transform = "";
  const own = box.getBoundingClientRect();
  const { top, right, bottom, left } = pressed ?? {};
  if (!(own.top < bottom && top < own.bottom && own.left < right && left < own.right)) return;
  const shift = own.top < innerHeight / 2 ? bottom + GAP - own.top : top - GAP - own.bottom;
  box.style.transform = `translateY(${shift}px)`;
}

document.addEventListener(
  "click",
  ({ target }) => {
    const control = target.closest("button, label, summary");
    if (!box.contains(target)) pressed = control?.getBoundingClientRect();
    // A tap on the words gives back what they cover.
    else if (!control) dismiss();
  },
  true,
);
