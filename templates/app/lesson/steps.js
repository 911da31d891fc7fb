// The plan's steps and where each begins. They are saved as one list, when a box is left or Enter is pressed.
import { say } from "../shell.js";
import { edit, on, state, valueOf } from "./review.js";
import { keep, kept, prefix } from "./storage.js";
import { clock, complain, readNumber, readTime } from "./typing.js";
import { currentLine, lineAt, lineCount, lineId, lineOf, linesAreTimed, now, placeOf, stampOf } from "./watch.js";

const MOST_MINUTES = 240;
const NEW_TITLE = `${prefix}form:step`;
const list = document.getElementById("steps");
const adder = document.getElementById("step-form");
let steps = []; // as the rows show them
let shown = null; // the trainer's value that they were drawn from
let typing = null; // while a box holds unsaved text, the rows stay as they are

const boxOf = (row, name) => row.querySelector(`[name="${name}"]`);
const shownPlace = (place) => (linesAreTimed() ? clock(place) : String(place + 1));

// A start is a time, or in an untimed lesson a line's id, which is saved as that line's place.
const startOf = ({ start, part }) => (start === null || linesAreTimed() ? start : lineId(lineAt([start, part])));

function startingAt(start) {
  const [origin, part] = start === null || linesAreTimed() ? [start, 0] : placeOf(lineOf(start));
  return { start: origin, part };
}

function fill(row, step, index) {
  const nth = steps.slice(0, index).filter(({ title }) => title === step.title).length;
  const found = state.report.steps.filter(({ title }) => title === step.title)[nth];
  const place = found?.start && (found.start.time ?? found.start.line);
  const texts = { title: step.title, planned_minutes: step.planned_minutes ?? "", start: step.start === null ? "" : shownPlace(startOf(step)) };
  for (const [name, text] of Object.entries(texts)) {
    const box = boxOf(row, name);
    if (box.value !== String(text)) box.value = text;
    if (box.ariaInvalid) complain(box, null);
  }
  boxOf(row, "start").placeholder = found?.start ? shownPlace(place) : "";
  boxOf(row, "skipped").checked = step.skipped;
  // Boundaries lie between lines of the transcript.
  const off = { up: !index, down: index === steps.length - 1, remove: steps.length === 1, skipped: !lineCount() };
  off.start = off.now = step.skipped || !lineCount();
  for (const [name, disabled] of Object.entries(off)) boxOf(row, name).disabled = disabled;
  describe(row.querySelector(".found"), found);
}

function describe(words, found) {
  if (words.dataset.of === JSON.stringify(found ?? null)) return;
  words.dataset.of = JSON.stringify(found ?? null);
  words.replaceChildren(found?.note ?? "");
  if (!found?.start) return;
  const { line, time, label } = found.start;
  words.prepend(stampOf(time, lineOf(line), label), ` ${say("edit.until", found)}${found.note ? " · " : ""}`);
}

function draw() {
  if (typing) return;
  shown = valueOf("steps");
  document.getElementById("machines-steps").hidden = !shown;
  // Once hers are taken back, there is no list to start from until the report has the program's again.
  list.parentElement.disabled = !(shown ?? state.review.steps);
  if (list.parentElement.disabled) return;
  // A plan as read may give minutes that a correction may not.
  const fitting = (minutes) => (minutes > 0 && minutes <= MOST_MINUTES ? minutes : null);
  steps = (shown ?? state.review.steps).map((step) => ({ ...step, planned_minutes: fitting(step.planned_minutes) }));
  while (list.children.length > steps.length) list.lastElementChild.remove();
  while (list.children.length < steps.length) list.append(document.getElementById("step-row").content.firstElementChild.cloneNode(true));
  steps.forEach((step, index) => fill(list.children[index], step, index));
  adder.hidden = steps.length >= state.review.max_steps;
}

function save(value) {
  typing = null;
  edit([{ field: "steps", value, before: shown }]);
  draw();
}

// The value, or the complaint.
function read(box, index) {
  if (box.name === "skipped") return [box.checked];
  if (box.name === "title") return [box.value.trim(), !box.value.trim() && say("edit.bad_title")];
  if (box.name === "planned_minutes") {
    const minutes = readNumber(box.value);
    return [minutes || null, !(minutes <= MOST_MINUTES) && say("edit.bad_minutes")];
  }
  if (!box.value.trim()) return [null];
  const start = linesAreTimed() ? readTime(box.value) : readNumber(box.value) - 1;
  if (linesAreTimed() && !(start <= state.report.duration)) return [start, say("edit.bad_time")];
  if (!linesAreTimed() && !(Number.isInteger(start) && start >= 0 && start < lineCount())) return [start, say("edit.bad_line", { n: lineCount() })];
  return [start, isTaken(start, index) && say("edit.same_start")];
}

const isTaken = (start, index) => steps.some((step, other) => other !== index && startOf(step) === start);
const indexOf = (inside) => [...list.children].indexOf(inside.closest("li"));

function change(index, values) {
  const step = { ...steps[index], ...values };
  if (step.skipped) Object.assign(step, startingAt(null));
  if (JSON.stringify(step) !== JSON.stringify(steps[index])) return save(steps.with(index, step));
  typing = null;
  draw();
}

function commit(box) {
  const [value, complaint] = read(box, indexOf(box));
  complain(box, complaint);
  if (!complaint) change(indexOf(box), box.name === "start" ? startingAt(value) : { [box.name]: value });
}

list.addEventListener("input", ({ target }) => (typing = target));
list.addEventListener("change", ({ target }) => commit(target));
// No change is announced when the text is typed back to what it was, or the page is left.
list.addEventListener("focusout", ({ target }) => target === typing && commit(target));
addEventListener("beforeunload", () => typing && commit(typing), { capture: true });

list.addEventListener("click", ({ target }) => {
  if (!target.matches("button")) return;
  const index = indexOf(target);
  if (target.name === "remove") return save(steps.toSpliced(index, 1));
  if (target.name === "now") {
    const start = linesAreTimed() ? Math.floor(100 * now()) / 100 : lineId(currentLine());
    return isTaken(start, index) ? complain(boxOf(list.children[index], "start"), say("edit.same_start")) : change(index, startingAt(start));
  }
  const other = index + (target.name === "up" ? -1 : 1);
  save(steps.with(index, steps[other]).with(other, steps[index]));
  boxOf(list.children[other], target.name).focus();
});

adder.step.value = kept(NEW_TITLE) ?? "";
adder.addEventListener("input", () => keep(NEW_TITLE, adder.step.value || null));
adder.addEventListener("submit", (event) => {
  event.preventDefault();
  const title = adder.step.value.trim();
  if (title) save([...steps, { title, planned_minutes: null, was: null, start: null, part: 0, skipped: false }]);
  adder.reset();
  keep(NEW_TITLE, null);
});
document.getElementById("machines-steps").addEventListener("click", () => save(null));
on("change", draw);
