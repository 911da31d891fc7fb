// Sending files. Each is announced first, so that a refusal comes before gigabytes have gone.
import { api, ApiError, root, say, tell } from "./shell.js";

const unclaimed = new Set();

export class Upload {
  constructor(file, path = file.name) {
    Object.assign(this, { file, path, id: null, sent: 0, whole: false });
  }

  // The suffixes come with spaces between them.
  isOneOf(suffixes) {
    return suffixes.split(" ").some((suffix) => this.path.toLowerCase().endsWith(suffix));
  }

  async announce() {
    this.id ??= (await api("POST", "/api/uploads", { name: this.file.name, size: this.file.size })).id;
    unclaimed.add(this);
  }

  // Unlike fetch, XMLHttpRequest tells how much has gone.
  async send(onProgress = () => {}, signal = new AbortController().signal) {
    if (this.whole) return;
    // Anew: since it was chosen, the disk may have filled or the app restarted.
    this.discard();
    await this.announce();
    signal.throwIfAborted();
    const request = (this.request = new XMLHttpRequest());
    signal.addEventListener("abort", () => request.abort());
    request.upload.onprogress = (event) => onProgress((this.sent = event.loaded));
    request.responseType = "json";
    request.open("PUT", `${root}/api/uploads/${this.id}`);
    request.send(this.file);
    await new Promise((resolve) => (request.onloadend = resolve));
    if (request.status !== 200) {
      this.discard();
      throw new ApiError(request.status, request.response ?? { error: say("add.not_sent", { name: this.file.name }) });
    }
    Object.assign(this, { whole: true, sent: this.file.size });
  }

  // The server has moved it into a lesson, or no longer has it.
  forget() {
    Object.assign(this, { id: null, sent: 0, whole: false });
    unclaimed.delete(this);
  }

  discard() {
    this.request?.abort();
    if (this.id) api("POST", "/api/uploads/discard", [this.id]).catch(() => {});
    this.forget();
  }
}

// A restarted app has lost what it was sent, so `work` is then done once more, from the start.
export async function withUploads(uploads, work) {
  try {
    return await work();
  } catch (error) {
    if (error.body?.key !== "upload_gone") throw error;
    uploads.forEach((upload) => upload.discard());
    return work();
  }
}

// Several documents would be read as one, and they are more often two versions.
export function requireOnePlan(plans, form) {
  const isPhoto = (upload) => upload.isOneOf(form.dataset.photos);
  if (plans.length > 1 && !plans.every(isPhoto)) throw new Error(say("add.one_plan"));
}

// Sends them, and then what `describe` makes of their ids. After a refusal they stay, for another try.
export async function submit(url, uploads, describe, onStatus, signal) {
  const total = uploads.reduce((sum, upload) => sum + upload.file.size, 0);
  const show = () => {
    const done = uploads.reduce((sum, upload) => sum + upload.sent, 0) / total;
    onStatus(say("add.sending", { done: `${Math.floor(100 * done)}%` }), done);
  };
  const stay = (event) => event.preventDefault();
  window.addEventListener("beforeunload", stay);
  try {
    const answer = await withUploads(uploads, async () => {
      for (const upload of uploads) await upload.send(show, signal);
      onStatus(say("add.checking"), null);
      return api("POST", url, describe());
    });
    uploads.forEach((upload) => upload.forget());
    return answer;
  } finally {
    window.removeEventListener("beforeunload", stay);
  }
}

// The files of a drop, with those inside its folders.
export async function dropped(transfer, limit) {
  const entries = [...transfer.items].map((item) => item.webkitGetAsEntry?.());
  if (!entries.some((entry) => entry?.isDirectory)) return [...transfer.files].map((file) => new Upload(file));
  const found = [];
  const answer = (ask) => new Promise((resolve) => ask(resolve, () => resolve(null)));
  for (const entry of entries) { // the list grows as it is read
    if (!entry || found.length > limit || /^(\.|~\$|thumbs\.db$|desktop\.ini$|__macosx$)/i.test(entry.name)) continue;
    if (entry.isFile) {
      const file = await answer(entry.file.bind(entry));
      if (file) found.push(new Upload(file, entry.fullPath.slice(1)));
      continue;
    }
    const reader = entry.createReader();
    for (let some; (some = await answer(reader.readEntries.bind(reader)))?.length; ) entries.push(...some);
  }
  return found;
}

export function size(bytes) {
  const [unit, of] = [["GB", 2 ** 30], ["MB", 2 ** 20]].find(([, of]) => bytes >= of) ?? ["kB", 1024];
  return `${Math.max(bytes / of, 0.1).toFixed(1)} ${unit}`;
}

// "Your own file…" in the list of rubrics.
export function offerOwnRubric(select, input) {
  let chosen = select.value;
  select.addEventListener("change", () => {
    if (select.value !== "own") return (chosen = select.value);
    select.value = chosen;
    input.click();
  });
  input.addEventListener("change", async () => {
    if (!input.files.length) return;
    const upload = new Upload(input.files[0]);
    input.value = "";
    select.setCustomValidity(say("add.wait_for_rubric")); // or the lessons could be sent with the other rubric
    try {
      const { id } = await submit("/api/rubrics", [upload], () => ({ id: upload.id }), () => {});
      if (![...select.options].some(({ value }) => value === id)) select.add(new Option(upload.file.name, id), select.length - 1);
      select.value = chosen = id;
      tell(null);
    } catch (error) {
      upload.discard();
      tell(error);
    }
    select.setCustomValidity("");
  });
}

window.addEventListener("pagehide", () => {
  const body = JSON.stringify([...unclaimed].map((upload) => upload.id));
  const headers = { "Content-Type": "application/json" };
  if (unclaimed.size) fetch(`${root}/api/uploads/discard`, { method: "POST", headers, body, keepalive: true }).catch(() => {});
  [...unclaimed].forEach((upload) => upload.forget());
});
