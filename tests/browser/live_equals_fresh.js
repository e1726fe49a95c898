// Run in a page by test_live_equals_fresh.py.
(() => {
  // Scripts add these, or fill them: the tray shows its reader's picks, and the browser words the times.
  const ADDED = ".refusal, .unsaved, .day, #asked, [name=csrfmiddlewaretoken]";
  const FILLED = "[data-own], [data-lazy], .holder, time, [data-sum], #log";
  const STATE = ["open", "style", "tabindex", "data-own", "data-picked", "data-picked-die", "data-rendered", "data-unsaved"];
  const OWN_STATE = { title: "time", hidden: "#earlier, .entry, [data-follows], [data-player-of]", checked: "[form=tray]" };
  const CLASSES = ["htmx-request", "tumble", "uneven"];

  function outline(node, depth = 0) {
    const indent = " ".repeat(depth);
    if (node.nodeType === Node.TEXT_NODE) return node.data.trim() ? [indent + node.data.trim().replace(/\s+/g, " ")] : [];
    if (node.nodeType !== Node.ELEMENT_NODE || node.matches(ADDED)) return [];
    const classes = [...node.classList].filter((name) => !CLASSES.includes(name));
    const skipped = [...STATE, "class", ...Object.keys(OWN_STATE).filter((name) => node.matches(OWN_STATE[name]))];
    const attributes = [...node.attributes].filter(({ name }) => !skipped.includes(name));
    const words = attributes.map(({ name, value }) => `${name}=${value}`).sort();
    if (node.matches("input, textarea, select") && !node.form?.matches("[data-keep]")) words.push(`shows=${node.checked || node.value}`);
    const children = node.matches(FILLED) ? [] : [...node.childNodes].flatMap((child) => outline(child, depth + 1));
    return [`${indent}<${[node.localName, ...classes].join(".")} ${words.join(" ")}>`, ...children];
  }

  // The page as it stands, and as the server would draw it now. An open page keeps more of the log.
  window.liveAndFresh = async () => {
    const fresh = new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html");
    const count = Math.min(12, fresh.querySelectorAll("#log > li").length);
    const lines = (page) => [...page.querySelectorAll("#log > li")].slice(0, count);
    const outlines = [document, fresh].map((page) => [page.querySelector("main"), ...lines(page)].flatMap((part) => outline(part)));
    // Playwright is slow to carry an array, item by item.
    return JSON.stringify(outlines);
  };

  // Every control is set off, unseen by the page's own scripts, and stopped before it sends.
  window.controlsThatDisobey = () => {
    let asked = [];
    const watching = new AbortController();
    const note = (event) => {
      event.preventDefault();
      event.stopPropagation();
      asked.push(`${event.detail.verb} ${event.detail.path}`);
    };
    addEventListener("htmx:confirm", note, { capture: true, signal: watching.signal });
    const controls = document.querySelectorAll(":is(a, button, form, input, select, textarea):not([aria-disabled=true], [hx-trigger], #earlier)");
    const disobedient = [...controls].flatMap((control) => {
      asked = [];
      const type = control.matches("form") ? "submit" : control.matches("a, button") ? "click" : "change";
      control.dispatchEvent(new Event(type, { cancelable: true }));
      const named = ["get", "post"].filter((verb) => control.hasAttribute(`hx-${verb}`));
      const meant = named.map((verb) => `${verb} ${control.getAttribute(`hx-${verb}`)}`);
      return String(asked) === String(meant) ? [] : [`${control.outerHTML} sends [${asked}]`];
    });
    watching.abort();
    return disobedient;
  };

  // What the reader could do here, by the name of its action or dialog.
  window.moves = () => {
    const usable = (control) => !control.closest("[aria-disabled=true], [data-in-place], [data-then], #toast, #asked:not([open]), [data-lazy]:not([open])");
    const controls = [...document.querySelectorAll("[hx-post^='/do/'], button[hx-get]")].filter(usable);
    const name = (control) => (control.getAttribute("hx-post") ?? control.getAttribute("hx-get")).split("?")[0].split("/").slice(3).join("/");
    const openers = [...document.querySelectorAll("[data-opens]")].filter(usable);
    const opens = ({ dataset }) => document.getElementById(dataset.opens)?.matches("[data-lazy]");
    return [
      ...controls.map((control) => ({ name: name(control).replace(/^[a-z0-9]{21}\//, ""), control })),
      ...openers.filter(opens).map((control) => ({ name: control.dataset.opens.replace(/-[a-z0-9]{21}$/, ""), control })),
    ];
  };

  // Fills in and presses one of them. `rolls` are numbers from 0 to 1 that make every choice.
  window.makeMove = ({ name, rolls, texts }) => {
    const any = (list) => list[Math.floor(rolls.pop() * list.length)];
    const { control } = any(moves().filter((move) => move.name === name));
    if (!control.matches("form")) return control.click();
    const fields = [...control.elements].filter((field) => field.name && !field.matches(":disabled, [aria-disabled=true]"));
    for (const group of new Set(fields.filter(({ type }) => type === "radio" || type === "checkbox").map((field) => field.name))) {
      const tick = any(fields.filter((field) => field.name === group && field.type !== "hidden"));
      const wanted = ["distinction", "ability", "motive", "characters"].includes(group) || rolls.pop() < 0.25;
      if (tick.type === "checkbox" || wanted) tick.checked = wanted;
    }
    for (const field of fields) {
      if (field.matches("select")) field.selectedIndex = any([...field.options]).index;
      else if (field.matches("input:not([type]), [type=text], textarea") && field.name in texts) field.value = any(texts[field.name]);
    }
    if (control.checkValidity()) control.requestSubmit(any([...control.elements].filter(({ type }) => type === "submit")));
    // What was entered is the reader's, and no fresh page would have it.
    if (!control.matches("#tray")) control.reset();
  };
})();
