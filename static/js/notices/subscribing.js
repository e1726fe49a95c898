// Turns push on for this browser, or says why it cannot be.
const { showTrouble } = Stepdice.refusal;

const section = () => document.getElementById("push");

async function situation() {
  if (!isSecureContext) return "insecure";
  // Only Safari on iOS has `standalone`, and it offers push to an installed site alone.
  if (!("PushManager" in window && "serviceWorker" in navigator)) return navigator.standalone === false ? "uninstalled" : "unsupported";
  if (Notification.permission === "denied") return "denied";
  const subscription = await (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
  return subscription && subscription.endpoint === section().dataset.endpoint ? "on" : "ready";
}

async function showSituation() {
  const now = await situation();
  for (const part of section().querySelectorAll("[data-when]")) part.hidden = part.dataset.when !== now;
}

async function subscribe(form) {
  // First, while the tap still counts.
  if ((await Notification.requestPermission()) !== "granted") return showSituation();
  const { pushManager } = await navigator.serviceWorker.ready;
  // An old one may have lapsed, or be for the keys of an installation that was here before.
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: section().dataset.key });
  const { endpoint, keys } = subscription.toJSON();
  for (const [name, value] of Object.entries({ endpoint, ...keys })) form.elements[name].value = value;
  htmx.trigger(form, "subscribed");
}

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("#subscribe button");
  if (!button || button.ariaBusy) return;
  button.ariaBusy = "true";
  await subscribe(button.form).catch(() => showTrouble(button, button.dataset.failed));
  button.ariaBusy = null;
});

document.addEventListener("htmx:afterSettle", showSituation);
showSituation();
