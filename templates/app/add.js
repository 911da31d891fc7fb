// Dropped files are sorted into lessons by their names. She corrects that, and then each lesson is sent.
import { api, element, root, say, tell } from "./shell.js";
import { dropped, offerOwnRubric, requireOnePlan, size, submit, Upload, withUploads } from "./uploading.js";

const form = document.getElementById("add");
const limit = Number(form.dataset.limit);
const inputs = document.getElementById("inputs");
const stop = document.getElementById("stop");
const LARGEST_TEXT = 5e7;
const ROLES = ["recording", "transcript", "plan", "class_video"];
let files = []; // Uploads, with a role and a lesson; `pinned` once she has chosen either
let lessons = [];
let turn = Promise.resolve(); // one drop is sorted at a time

class Lesson {
  constructor(source) {
    this.source = source;
    this.card = document.getElementById("card").content.firstElementChild.cloneNode(true);
    lessons.push(this);
  }

  get files() {
    return files.filter((each) => each.lesson === this).sort((a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role));
  }

  get recordings() {
    return this.files.filter((each) => each.role === "recording");
  }

  get name() {
    return this.files[0].path.replace(/\.[^./]*$/, "");
  }

  // Those that tell it from a namesake among `all`.
  foldersAmong(all) {
    const known = (lesson) => [lesson.name.split("/").at(-1), lesson.field("trainee").value, lesson.field("attempt").value].join("/");
    const namesakes = all.filter((other) => known(other) === known(this)).map(({ name }) => name.split("/"));
    return this.name.split("/").slice(0, -1).filter((folder, depth) => namesakes.some((other) => other[depth] !== folder));
  }

  field(name) {
    return this.card.querySelector(`[data-field="${name}"]`);
  }

  status(message, done, failed = false) {
    const [status, bar] = [this.card.querySelector(".status"), this.card.querySelector("progress")];
    status.textContent = message;
    status.classList.toggle("wrong", failed);
    bar.hidden = !message || failed;
    if (done === null) bar.removeAttribute("value");
    else bar.value = done ?? 0;
  }

  async send(signal) {
    const [recordings, transcripts, plans, cameras] = ROLES.map((role) => this.files.filter((each) => each.role === role));
    if (!recordings.length && !transcripts.length) throw new Error(say("problem.no_source"));
    if ([transcripts, cameras].some((some) => some.length > 1)) throw new Error(say("add.one_each"));
    requireOnePlan(plans, form);
    const chosen = ["subject", "language", "report_language", "rubric"].map((name) => [name, form.elements[name].value || null]);
    const describe = () => ({
      ...Object.fromEntries(chosen),
      source: (recordings[0] ?? transcripts[0]).id,
      parts: recordings.slice(1).map((each) => each.id),
      folders: this.folders,
      plan: plans.map((each) => each.id),
      transcript: recordings.length ? transcripts[0]?.id : undefined,
      class_video: cameras[0]?.id,
      class_offset: cameras.length ? this.field("class_offset").value : undefined,
      trainee: this.field("trainee").value,
      attempt: Number(this.field("attempt").value) || null,
    });
    await submit("/api/lessons", this.files, describe, (message, done) => this.status(message, done), signal);
  }
}

function add(uploads) {
  turn = turn.then(async () => {
    tell(null);
    const isNew = (upload) => !files.some(({ path, file }) => path === upload.path && file.size === upload.file.size && file.lastModified === upload.file.lastModified);
    const fresh = (await uploads).filter(isNew);
    if (files.length + fresh.length > limit) return tell(say("add.too_many", { n: limit }));
    form.ariaBusy = "true";
    const refusals = new Set();
    const refuse = (error) => tell([...refusals.add(error.message)].join(" "));
    // Whether a text is a plan or a transcript is told by what it says.
    const prepare = (upload) => (upload.isOneOf(form.dataset.texts) && upload.file.size < LARGEST_TEXT ? upload.send() : upload.announce());
    for (const upload of fresh) await prepare(upload).then(() => files.push(upload), refuse);
    await withUploads(files, async () => {
      for (const upload of files) await prepare(upload).catch(refuse);
      await sort();
    });
  }).catch(tell).finally(() => {
    form.ariaBusy = "false";
    show();
  });
}

async function sort() {
  const byId = new Map(files.filter((each) => each.id).map((each) => [each.id, each]));
  const sorted = await api("POST", "/api/uploads/sort", { files: [...byId.values()].map(({ id, path }) => ({ id, path })) });
  for (const { id, role, lesson, trainee, attempt, may_be_part } of sorted) {
    const [file, source] = [byId.get(id), byId.get(lesson)];
    file.mayBePart = may_be_part;
    if (file.pinned || !files.includes(file)) continue;
    file.role = role;
    file.lesson = source?.pinned ? source.lesson : source && (lessons.find((each) => each.source === source) ?? new Lesson(source));
    if (!file.lesson) continue;
    if (trainee) file.lesson.field("trainee").value ||= trainee;
    if (attempt) file.lesson.field("attempt").value ||= attempt;
  }
  const order = sorted.map(({ id }) => byId.get(id));
  const reordered = files.filter((each) => each.reordered);
  const place = (file) => (file.reordered ? reordered.indexOf(file) - reordered.length : order.indexOf(file));
  files.sort((a, b) => place(a) - place(b));
}

function show() {
  lessons = lessons.filter((lesson) => lesson.files.length);
  for (const lesson of lessons) {
    lesson.card.querySelector("h3").textContent = lesson.name;
    lesson.card.querySelector("ul").replaceChildren(...lesson.files.map(row));
    lesson.field("class_offset").closest("label").hidden = !lesson.files.some((each) => each.role === "class_video");
    const [first, second] = lesson.recordings;
    const note = lesson.card.querySelector(".parts");
    note.textContent = second ? say("add.joined") : first?.mayBePart ? say("add.may_be_part") : "";
    note.hidden = !note.textContent;
    lesson.card.querySelector(".no-plan").hidden = lesson.files.some((each) => each.role === "plan");
  }
  document.getElementById("lessons").replaceChildren(...lessons.map((lesson) => lesson.card));
  const loose = files.filter((each) => !each.lesson);
  document.querySelector("#loose ul").replaceChildren(...loose.map(row));
  document.getElementById("loose").hidden = !loose.length;
  document.getElementById("rest").hidden = !lessons.length;
  document.getElementById("start").textContent = say("add.start", { n: lessons.length });
}

function row(file) {
  const name = file.file.name;
  const choice = (label, options, value, change) => {
    const select = element("select", { ariaLabel: say(label, { name }) }, ...options.map(([key, text]) => new Option(text, key)));
    select.value = value;
    select.addEventListener("change", () => {
      change(select.value);
      file.pinned = true;
      show();
      file.row.querySelectorAll("select")[label === "add.role" ? 0 : 1]?.focus();
    });
    return select;
  };
  const role = choice("add.role", ROLES.map((each) => [each, say(`add.${each}`)]), file.role, (value) => (file.role = value));
  const places = [[-1, say("add.unused")], ...lessons.map((each, index) => [index, each.name]), ["new", say("add.own_lesson")]];
  const place = choice("add.place", places, lessons.indexOf(file.lesson), (value) => (file.lesson = value === "new" ? new Lesson(file) : lessons[value]));
  const remove = element("button", { type: "button", className: "remove", ariaLabel: say("add.remove", { name }) }, "×");
  remove.addEventListener("click", () => {
    file.discard();
    files = files.filter((each) => each !== file);
    show();
  });
  const label = element("span", { className: "file" }, file.lesson ? name : file.path, " ", element("small", {}, size(file.file.size)));
  const parts = file.lesson?.recordings ?? [];
  if (parts.length > 1 && parts.includes(file)) label.prepend(...partMark(file, parts));
  return (file.row = element("li", {}, label, role, place, remove));
}

function partMark(file, parts) {
  const before = parts[parts.indexOf(file) - 1];
  const earlier = element("button", { type: "button", className: "earlier", disabled: !before, ariaLabel: say("add.earlier", { name: file.file.name }) }, "↑");
  earlier.addEventListener("click", () => {
    const [own, other] = [files.indexOf(file), files.indexOf(before)];
    [files[own], files[other]] = [before, file];
    for (const part of parts) part.reordered = true;
    show();
    file.row.querySelector(".earlier:enabled, select").focus();
  });
  return [earlier, " ", element("b", {}, say("add.part", { n: parts.indexOf(file) + 1 })), " "];
}

async function sendAll() {
  const stopping = new AbortController();
  const { signal } = stopping;
  stop.onclick = () => stopping.abort();
  [inputs.disabled, stop.hidden] = [true, false];
  let added = 0;
  for (const lesson of lessons) if (!lesson.folders?.length) lesson.folders = lesson.foldersAmong(lessons);
  for (const lesson of lessons) {
    if (signal.aborted) break;
    lesson.card.scrollIntoView({ block: "nearest" });
    try {
      await lesson.send(signal);
      files = files.filter((each) => each.lesson !== lesson);
      added += 1;
      show();
    } catch (error) {
      lesson.status(signal.aborted ? "" : error.message, 0, true);
    }
  }
  [inputs.disabled, stop.hidden] = [false, true];
  if (!lessons.length) return location.assign(`${root}/`);
  lessons[0].card.scrollIntoView({ block: "nearest" });
  if (added) tell(say("add.some_added", { n: added }), "good");
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  turn = turn.then(sendAll);
});
const chooser = document.getElementById("chooser");
chooser.addEventListener("change", () => {
  if (chooser.files.length) add([...chooser.files].map((file) => new Upload(file)));
  chooser.value = "";
});
chooser.dispatchEvent(new Event("change")); // for files that were chosen before this script arrived
document.addEventListener("dragover", (event) => {
  event.preventDefault();
  form.classList.add("over");
});
document.addEventListener("dragleave", () => form.classList.remove("over"));
document.addEventListener("drop", (event) => {
  event.preventDefault();
  form.classList.remove("over");
  if (inputs.disabled) tell(say("add.wait_for_copying"));
  else add(dropped(event.dataTransfer, limit));
});
offerOwnRubric(form.elements.rubric, document.getElementById("own-rubric"));
