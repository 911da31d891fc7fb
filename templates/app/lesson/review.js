// The review as this tab knows it: what the server last said, under the edits that it does not have yet.
import { api, ApiError } from "../shell.js";
import { Outbox, thing } from "./outbox.js";
import { kept, lesson } from "./storage.js";

export const AUTHOR = "mmtba:author";
const TYPING_MS = 700;
const BUSY_POLL_MS = 600;
const POLL_MS = 3000;

export const state = { progress: null, review: null, report: null, problem: null };
export const outbox = new Outbox(() => changed(0));
const events = new EventTarget();
let exchanging = Promise.resolve();
let saveTimer, pollTimer;

// "report" and "review": the server sent a new one. "edit": the trainer made some. "change": anything at all.
export function on(name, listener) {
  events.addEventListener(name, ({ detail }) => listener(detail));
}

function announce(name, detail) {
  events.dispatchEvent(new CustomEvent(name, { detail }));
}

export const stored = ({ field, key }) => state.review.values[field][key] ?? null;

// The trainer's own, or null where the machine's stands.
export function valueOf(field, key = "") {
  const unsent = outbox.latest.get(thing({ field, key }));
  return unsent ? unsent.value : stored({ field, key });
}

export function valuesOf(field) {
  const unsent = [...outbox.latest.values()].filter((edit) => edit.field === field);
  const all = new Map([...Object.entries(state.review.values[field]), ...unsent.map(({ key, value }) => [key, value])]);
  return [...all].filter(([, value]) => value !== null);
}

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

// `before` is the value that the trainer was shown. Give it when that may no longer be today's.
export function edit(changes, { typed = false, undoing = false } = {}) {
  const edits = changes
    .map(({ field, key = "", value, before = valueOf(field, key) }) => ({ field, key: String(key), value, before }))
    .filter(({ value, before }) => !same(value, before));
  if (!edits.length) return;
  outbox.add(edits);
  announce("edit", { edits, typed, undoing });
  changed(typed ? TYPING_MS : 0);
}

export function changed(saveAfterMs) {
  if (!state.review) return;
  announce("change");
  clearTimeout(saveTimer);
  saveTimer = setTimeout(sync, saveAfterMs);
}

// Saves what it can, then asks what is new. One at a time, so that an old answer never follows a newer one.
export function sync() {
  exchanging = exchanging.then(async () => {
    let update = {};
    try {
      for (const batch of [...outbox.batches]) if (outbox.isReady(batch)) await send(batch);
      const known = new URLSearchParams({ stamp: state.review.stamp, report: state.report.sha256 });
      update = await api("GET", `${lesson.api}/review?${known}`);
      state.problem = null;
    } catch (error) {
      if (!(error instanceof ApiError)) reportError(error);
      state.problem = error;
    }
    take(update);
  });
  return exchanging;
}

async function send(batch) {
  batch.sent = true;
  try {
    await api("POST", `${lesson.api}/edits`, { edits: batch.edits, author: kept(AUTHOR) ?? "" });
  } catch (error) {
    if (![400, 409, 413, 422].includes(error.status)) throw error;
    return outbox.hold(batch, { message: error.message, conflict: error.body?.conflict });
  }
  for (const { field, key, value } of batch.edits) state.review.values[field][key] = value;
  state.review.stamp = ""; // the server may have tidied the values
  outbox.remove(batch);
}

export function take({ progress, review, report }) {
  Object.assign(state, { progress: progress ?? state.progress, review: review ?? state.review, report: report ?? state.report });
  if (report) announce("report");
  if (review) announce("review");
  announce("change");
  clearTimeout(pollTimer);
  const soon = !state.problem && (isRunning() || outbox.batches.some((batch) => batch.trouble && !batch.held));
  pollTimer = setTimeout(poll, soon ? BUSY_POLL_MS : POLL_MS);
}

export const isRunning = () => ["waiting", "running"].includes(state.progress.state);

function poll() {
  if (!document.hidden || outbox.batches.length) sync();
}

document.addEventListener("visibilitychange", poll);
