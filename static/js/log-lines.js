// What only the browser can do for a log: its reader's days and times, and a roll giving way to its keeping.
const { lang } = document.documentElement;
// The page's language, as the reader's own region writes it.
const language = navigator.languages.find((each) => each.split("-")[0] === lang && /^\w+-[A-Z]{2}$/.test(each)) ?? lang;
const clock = new Intl.DateTimeFormat(language, { timeStyle: "short" });
const calendar = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
const days = new Intl.DateTimeFormat(language, { dateStyle: "full" });
const inFull = new Intl.DateTimeFormat(language, { dateStyle: "long", timeStyle: "long" });
const dayOf = (moment) => days.format(moment).replace(/^./, (letter) => letter.toUpperCase());

function showTimes() {
  for (const time of document.querySelectorAll("time[datetime]:not([title])")) {
    const moment = new Date(time.dateTime);
    const isBrief = time.matches(".entry > *") || moment.toDateString() === new Date().toDateString();
    time.title = calendar.format(moment);
    if (time.hasAttribute("data-full")) time.textContent = inFull.format(moment);
    else time.textContent = time.hasAttribute("data-date") ? dayOf(moment) : isBrief ? clock.format(moment) : time.title;
  }
}

function arrangeLines() {
  const lines = [...document.querySelectorAll("#log > li")];
  const continued = new Set(lines.map((line) => line.dataset.continues));
  let day;
  for (const line of lines) {
    line.hidden = continued.has(line.id);
    const own = line.hidden ? day : dayOf(new Date(line.querySelector("time").dateTime));
    const heading = line.querySelector(":scope > .day");
    if (own === day) heading?.remove();
    else if (!heading) line.prepend(Object.assign(document.createElement("h2"), { className: "day", textContent: own }));
    day = own;
  }
}

function show() {
  showTimes();
  arrangeLines();
}

show();
for (const name of ["stepdice:updated", "htmx:afterSettle"]) document.addEventListener(name, show);
