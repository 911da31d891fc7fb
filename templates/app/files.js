// Changing a lesson's files and options, and deleting it. Only what she changed is sent.
import { api, root, say, tell } from "./shell.js";
import { offerOwnRubric, requireOnePlan, submit, Upload } from "./uploading.js";

const { api: lessonApi, storage } = document.querySelector("main").dataset;
const form = document.getElementById("change");
const slots = new Map(); // of those that she changed: their Uploads, or none to remove the file
const byName = new Intl.Collator(undefined, { numeric: true });

function fill(slot, chosen) {
  const name = slot.dataset.slot;
  slots.get(name)?.forEach((upload) => upload.discard());
  slots.set(name, chosen.sort((a, b) => byName.compare(a.name, b.name)).map((file) => new Upload(file)));
  slot.querySelector(".file").textContent = chosen.map((file) => file.name).join(", ") || say("files.none");
  slot.querySelector(".remove")?.toggleAttribute("disabled", !chosen.length);
  slot.classList.add("changed");
  if (name === "class_video") document.getElementById("offset").hidden = !chosen.length;
  if (form.dataset.source.split(" ").includes(name)) document.getElementById("replacing").hidden = false;
}

function leave(message) {
  sessionStorage.setItem("notice", message);
  location.assign(`${root}/`);
}

if (form) {
  const values = () => Object.fromEntries(new FormData(form));
  const before = values();
  const [inputs, status] = ["fieldset", ".status"].map((name) => form.querySelector(name));
  for (const slot of form.querySelectorAll("[data-slot]")) {
    const input = slot.querySelector("input");
    input.addEventListener("change", () => {
      if (input.files.length) fill(slot, [...input.files]);
      input.value = "";
    });
    input.dispatchEvent(new Event("change")); // for a file that was chosen before this script arrived
    slot.querySelector(".remove")?.addEventListener("click", () => fill(slot, []));
    slot.addEventListener("drop", ({ dataTransfer: { files } }) => {
      if (files.length && !inputs.disabled) fill(slot, [...files].slice(0, input.multiple ? undefined : 1));
    });
  }
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const typed = Object.entries(values()).filter(([name, value]) => value !== before[name] || (name === "class_offset" && slots.has("class_video")));
    const describe = () => Object.fromEntries([
      ...typed.map(([name, value]) => [name, value || null]),
      ...[...slots].map(([name, uploads]) => [name, name === "plan" ? uploads.map(({ id }) => id) : uploads[0]?.id ?? null]),
    ]);
    inputs.disabled = true;
    status.classList.remove("wrong");
    try {
      requireOnePlan(slots.get("plan") ?? [], form);
      await submit(`${lessonApi}/files`, [...slots.values()].flat(), describe, (message) => (status.textContent = message));
      leave(say("files.saved"));
    } catch (error) {
      status.textContent = error.message;
      status.classList.add("wrong");
      inputs.disabled = false;
    }
  });
  offerOwnRubric(form.elements.rubric, document.getElementById("own-rubric"));
}

// A file that misses its row must not take the page's place.
for (const kind of ["dragover", "drop"]) document.addEventListener(kind, (event) => event.preventDefault());

const dialog = document.getElementById("confirm");
document.getElementById("delete").addEventListener("click", () => dialog.showModal());
document.getElementById("keep").addEventListener("click", () => dialog.close());
document.getElementById("really").addEventListener("click", async ({ target }) => {
  target.disabled = true;
  try {
    const { left } = await api("DELETE", lessonApi);
    for (const key of Object.keys(localStorage)) if (key.startsWith(`mmtba:${storage}`)) localStorage.removeItem(key);
    leave(left.length ? say("files.deleted_but", { names: left.join(", ") }) : say("files.deleted"));
  } catch (error) {
    tell(error);
  }
  target.disabled = false;
  dialog.close();
});
