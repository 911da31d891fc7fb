// Sending files. Each is announced first, so that a refusal comes before gigabytes have gone.
import { api, ApiError, root, say } from "./shell.js";

const unclaimed = new Set();

export class Upload {
  constructor(file, path = file.name) {
    Object.assign(this, { file, path, id: null, sent: 0, whole: false });
  }

  async announce() {
    this.id ??= (await api("POST", "/api/uploads", { name: this.file.name, size: this.file.size })).id;
    unclaimed.add(this);
    return this.id;
  }

  // Unlike fetch, XMLHttpRequest tells how much has gone.
  async send(onProgress = () => {}) {
    await this.announce();
    if (this.whole) return this.id;
    const request = (this.request = new XMLHttpRequest());
    request.upload.onprogress = (event) => onProgress((this.sent = event.loaded));
    request.responseType = "json";
    request.open("PUT", `${root}/api/uploads/${this.id}`);
    request.send(this.file);
    await new Promise((resolve) => (request.onloadend = resolve));
    if (request.status !== 200) {
      this.discard();
      throw new ApiError(request.status, request.response ?? { error: say("add.not_sent", { name: this.file.name }) });
    }
    this.whole = true;
    return this.id;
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

// Sends them, and then what `describe` makes of their ids. After a refusal they stay, for another try.
export async function submit(url, uploads, describe, onStatus) {
  const total = uploads.reduce((sum, upload) => sum + upload.file.size, 0);
  const show = () => {
    const done = uploads.reduce((sum, upload) => sum + upload.sent, 0) / total;
    onStatus(say("add.sending", { done: `${Math.floor(100 * done)}%` }), done);
  };
  const stay = (event) => event.preventDefault();
  window.addEventListener("beforeunload", stay);
  try {
    for (const upload of uploads) await upload.send(show);
    onStatus(say("add.checking"), null);
    const answer = await api("POST", url, describe());
    uploads.forEach((upload) => upload.forget());
    return answer;
  } catch (error) {
    if (error.body?.key === "upload_gone") uploads.forEach((upload) => upload.discard());
    throw error;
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
export function offerOwnRubric(select, input, onError) {
  select.addEventListener("change", () => {
    if (select.value !== "own") return;
    select.selectedIndex = 0;
    input.click();
  });
  input.addEventListener("change", async () => {
    if (!input.files.length) return;
    const upload = new Upload(input.files[0]);
    input.value = "";
    try {
      const { id } = await submit("/api/rubrics", [upload], () => ({ id: upload.id }), () => {});
      select.add(new Option(upload.file.name, id, false, true), select.length - 1);
    } catch (error) {
      upload.discard();
      onError(error);
    }
  });
}

window.addEventListener("pagehide", () => {
  const body = JSON.stringify([...unclaimed].map((upload) => upload.id));
  const headers = { "Content-Type": "application/json" };
  if (unclaimed.size) fetch(`${root}/api/uploads/discard`, { method: "POST", headers, body, keepalive: true });
  [...unclaimed].forEach((upload) => upload.forget());
});
