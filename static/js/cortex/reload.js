// A reload keeps the pool that was being built: its picks, moves, difficulty and faces, and the saved pool being changed.
const { store, stored } = Stepdice.storage;
const { editedPool, fillTray, trayFields } = Stepdice.tray;

const KEY = `draft:tray:${location.pathname}`;
// A roll made since, on any screen, has used up the moves and the faces.
const latestRoll = () => document.querySelector("#dock .result")?.dataset.roll ?? "";

if (document.getElementById("tray")) {
  const kept = stored(KEY);
  // A change of language comes from the same address.
  const isFromItself = document.referrer === location.href.split("#")[0];
  const isReturn = performance.getEntriesByType("navigation")[0]?.type !== "navigate" || document.wasDiscarded || isFromItself;
  const differs = kept?.edited || `${kept?.fields}` !== `${trayFields()}`;
  if (isReturn && kept?.roll === latestRoll() && differs) fillTray(kept.fields, kept.edited);

  const keep = () =>
    document.getElementById("tray") && store(KEY, { roll: latestRoll(), fields: trayFields(), edited: editedPool() });
  addEventListener("pagehide", keep);
  document.addEventListener("visibilitychange", () => document.hidden && keep());
}
