// Loaded blocking, so that a chosen theme is set before the first paint.
const root = document.documentElement;
const system = matchMedia("(prefers-color-scheme: dark)");
const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : system.matches);
const show = () => document.querySelector("[data-theme-switch]")?.setAttribute("aria-pressed", isDark());

try {
  if (localStorage.theme) root.dataset.theme = localStorage.theme;
} catch {
  // Storage is blocked: follow the system.
}

addEventListener("DOMContentLoaded", show);
system.addEventListener("change", show);
addEventListener("click", (event) => {
  if (!event.target.closest?.("[data-theme-switch]")) return;
  const dark = !isDark();
  // Switching back to the system's theme means following the system again.
  if (dark === system.matches) delete root.dataset.theme;
  else root.dataset.theme = dark ? "dark" : "light";
  show();
  try {
    localStorage.theme = root.dataset.theme ?? "";
  } catch {
    // The choice lasts for this page only.
  }
});
