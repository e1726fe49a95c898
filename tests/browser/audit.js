// What test_every_page.py runs inside a page. Each function returns a list of faults, as text.
window.audit = {
  async axe(scope, only) {
    const options = { resultTypes: ["violations"], preload: false, rules: { "target-size": { enabled: true } } };
    const { violations } = await axe.run(scope ?? document, only ? { ...options, runOnly: only } : options);
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary.replace(/\s+/g, " ").slice(0, 240)}`),
    );
  },

  sideways(box) {
    const spare = box.scrollWidth - box.clientWidth;
    if (spare <= 0) return [];
    const culprit = [...box.querySelectorAll("*")].find((each) => each.checkVisibility() && each.getBoundingClientRect().right > innerWidth);
    return [`scrolls sideways by ${spare} px, at ${culprit?.outerHTML.replace(/\s+/g, " ").slice(0, 160)}`];
  },

  // iOS zooms the page in on any of these. Hidden ones count, since a tap may show them.
  smallFields(box) {
    return [...box.querySelectorAll("input:not([type=hidden], [type=checkbox], [type=radio]), select, textarea")]
      .filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16)
      .map((field) => `a field under 16 px: ${field.outerHTML.slice(0, 160)}`);
  },

  // What is asked of the narrow, dark page: the rules that depend on colour or on layout.
  looks: ["color-contrast", "link-in-text-block", "scrollable-region-focusable", "target-size", "button-name", "link-name"],

  check(narrow, scope) {
    return this.axe(scope, narrow && this.looks).then((faults) => [
      ...faults,
      ...(narrow ? this.sideways(scope ?? document.documentElement) : []),
      ...(narrow ? this.smallFields(scope ?? document) : []),
    ]);
  },

  // The page with its folds open, its menus, then each kind of dialog that it holds and no earlier page did.
  async page({ narrow, known }) {
    for (const fold of document.querySelectorAll("details:not(.menu)")) fold.open = true;
    const faults = await this.check(narrow);
    const kinds = [];
    for (const overlay of document.querySelectorAll("details.menu, dialog:has(*), dialog[data-lazy]")) {
      const modal = overlay.matches("dialog");
      const opener = modal ? null : overlay.querySelector("summary");
      if (opener && !opener.checkVisibility()) continue;
      const kind = modal ? `dialog ${overlay.id.replace(/-[a-z0-9]{21}$/, "")}` : `menu ${overlay.lastElementChild.textContent.replace(/\s+/g, " ").trim().slice(0, 60)}`;
      if (known.includes(kind) || kinds.includes(kind)) continue;
      kinds.push(kind);
      const found = await (modal ? this.dialog(narrow, overlay) : this.menu(narrow, overlay));
      faults.push(...found.map((fault) => `${kind}: ${fault}`));
    }
    return { faults, kinds };
  },

  async dialog(narrow, dialog) {
    if (dialog.matches("[data-lazy]")) await Stepdice.lazyDialogs.openLazy(dialog, dialog);
    else if (dialog.id === "more-moves") document.getElementById("more").click();
    else if (!dialog.open) dialog.showModal();
    if (!dialog.open) return ["It does not open."];
    while (dialog.querySelector("#more-traits:not(:has(input))")) await new Promise((go) => setTimeout(go, 10));
    const faults = await this.check(narrow, dialog);
    dialog.close();
    return faults;
  },

  async menu(narrow, menu) {
    menu.open = true;
    const faults = await this.check(narrow, menu.lastElementChild);
    const { left, right } = menu.lastElementChild.getBoundingClientRect();
    menu.open = false;
    return left < 0 || right > innerWidth ? [...faults, "opens past the screen's edge"] : faults;
  },
};
