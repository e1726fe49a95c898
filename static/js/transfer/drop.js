// A file dropped anywhere on the import page counts as chosen.
const form = document.getElementById("import");
const picker = document.getElementById("file");
const zone = picker.closest(".drop");
const MAX_BYTES = Number(picker.dataset.maxBytes);

// A copy, so that what is imported is what was previewed, whatever happens to the file on disk.
let chosen = null;
let choices = 0;

async function choose(file) {
  if (picker.matches(":disabled")) return;
  const choice = ++choices;
  chosen = null;
  form.dispatchEvent(new Event("htmx:abort"));
  // The last file's preview and choices mean nothing for this one.
  document.getElementById("preview").replaceChildren();
  document.getElementById("chosen").textContent = file.name;
  // Enough of a huge file for the server to refuse it. A folder cannot be read, and is refused as empty.
  const content = await file.slice(0, MAX_BYTES + 1).arrayBuffer().catch(() => "");
  if (choice !== choices) return;
  chosen = new File([content], file.name);
  form.dispatchEvent(new Event("change"));
}

picker.addEventListener("change", (event) => {
  event.stopPropagation();
  if (picker.files.length) choose(picker.files[0]);
  // Otherwise choosing the same file again would be no change.
  picker.value = "";
});

document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  zone.classList.add("over");
});
document.addEventListener("dragleave", () => zone.classList.remove("over"));
document.addEventListener("drop", (event) => {
  zone.classList.remove("over");
  const [file] = event.dataTransfer.files;
  if (!file) return;
  event.preventDefault();
  choose(file);
});

// With no file there is nothing to preview, and a name changes nothing in a preview.
form.addEventListener("htmx:confirm", (event) => {
  if (!chosen || event.detail.triggeringEvent.target.name === "your_name") event.preventDefault();
});

form.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.formData.set("file", chosen);
  // htmx remembers the last button that was clicked, but a changed choice must only ever preview.
  if (detail.triggeringEvent.type !== "submit") detail.formData.delete("confirm");
});
