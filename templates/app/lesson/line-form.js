// The form that corrects, splits, removes or adds one line of the transcript.
import { say, tell } from "../shell.js";
import { ToolForm } from "./forms.js";
import { heard, isAsHeard, linesOf, putBack, rewrite, rowAt, said, saidAt, speakerOf } from "./lines.js";
import { on, same, state, valueOf } from "./review.js";
import { showPanelOf } from "./tabs.js";
import { complain, fineClock, readTime } from "./typing.js";
import { canPlay, currentLine, isPlaying, lineAt, lineCount, lineId, linesAreTimed, lineSaidAt, now, pause, placeOf, play, scrollToCurrent, stampOf } from "./watch.js";

const byId = (id) => document.getElementById(id);
const oneLine = (text) => text.trim().replace(/\s+/g, " ");
const other = (speaker) => (speaker === "student" ? "teacher" : "student");
const nextPart = (lines) => Math.max(0, ...lines.map(({ part }) => part)) + 1;
let wasPlaying = false;

const editor = new ToolForm("line-form", {
  submit: save,
  isDirty: () => Object.entries(seen().shown).some(([name, value]) => fields[name].value !== value),
  closed() {
    clearComplaints();
    if (wasPlaying) play();
  },
});
const { fields } = editor;

// When the form was opened: the place of the line, or of the one that a new line follows; that line's words as heard;
// the trainer's value for it; and what the boxes showed.
const seen = () => JSON.parse(fields.seen.value);

function clearComplaints() {
  for (const box of [fields.from, fields.to]) complain(box, null);
}

function shownTimes(place, line) {
  const reported = linesAreTimed() && rowAt(place) ? Transcript.span(rowAt(place)) : [null, null];
  const [from, to] = [line.start ?? reported[0], line.end ?? reported[1]].map((time) => (time === null ? "" : fineClock(time)));
  return { from, to };
}

// The line as the form has it, or null after a complaint.
function read() {
  const { place, own, shown, isNew } = seen();
  const line = isNew ? said({ added: true }) : { ...linesOf(place[0], own).find(({ part }) => part === place[1]) };
  if (fields.text.value !== shown.text) line.text = oneLine(fields.text.value);
  if (isNew || fields.speaker.value !== shown.speaker) line.speaker = fields.speaker.value;
  clearComplaints();
  if (!line.text) return fields.text.focus();
  if (!isNew && fields.from.value === shown.from && fields.to.value === shown.to) return line;
  [line.start, line.end] = [fields.from, fields.to].map((box) => readTime(box.value));
  // The last line's end is shown rounded.
  const bad = [fields.from, fields.to].find((box) => box.value.trim() && !(readTime(box.value) <= state.report.duration + 0.1));
  const early = line.end !== null && line.end <= (line.start ?? 0);
  if (!bad && !early) return line;
  complain(bad ?? fields.to, say(bad ? "edit.bad_time" : "edit.ends_early"));
  (bad ?? fields.to).focus();
  return null;
}

// Puts these in the line's place, or after it if they are new, and gives the last one's place.
function replace(made) {
  const { place, words, own, isNew } = seen();
  const [origin, part] = place;
  if (heard(origin).text !== words) return tell(say("edit.line_gone")); // another recognition numbers the lines anew
  const find = (lines) => lines.findIndex((line) => line.part === part);
  const then = linesOf(origin, own);
  // A change to another line of this origin is no conflict. One to this line is, and the server will say so.
  const before = isNew || same(saidAt(place), then[find(then)]) ? valueOf("line", origin) : own;
  const lines = linesOf(origin, before);
  const numbered = made.map((line, n) => (isNew || n ? { ...line, part: nextPart(lines) + n - !isNew } : line));
  rewrite(origin, lines.toSpliced(find(lines) + isNew, Number(!isNew), ...numbered), before);
  return [origin, numbered.at(-1)?.part];
}

function save() {
  const line = read();
  if (line && (!editor.isDirty() || replace([line]))) editor.close();
}

function split() {
  const { value, selectionStart } = fields.text;
  const [first, second] = [value.slice(0, selectionStart), value.slice(selectionStart)].map(oneLine);
  if (!first || !second) {
    byId("line-hint").textContent = say("edit.split_where");
    return fields.text.focus();
  }
  const line = read();
  if (!line) return;
  // The server cuts the program's times, where it knows the words'. The trainer's own are cut here.
  const share = first.length / (first.length + second.length);
  const isOwn = line.start !== null && line.end !== null;
  const cut = isOwn ? Math.round(1000 * (line.start + share * (line.end - line.start))) / 1000 : null;
  const place = replace([
    { ...line, text: first, end: cut },
    { ...line, text: second, start: cut, speaker: other(fields.speaker.value) },
  ]);
  if (!place) return;
  fill(place);
  byId("line-hint").textContent = say("edit.split_done");
}

function fill(place, isNew = false, from = "") {
  const [origin, line] = [place[0], saidAt(place)];
  const shown = isNew
    ? { text: "", speaker: heard(origin).text ? "student" : "teacher", from, to: "" }
    : { text: line.text, speaker: speakerOf(origin, line), ...shownTimes(place, line) };
  editor.open({ seen: JSON.stringify({ place, words: heard(origin).text, own: valueOf("line", origin), isNew, shown }), ...shown });
  editor.remember();
  clearComplaints();
  describe();
  byId("line-hint").textContent = !isNew && !line.added && line.text !== heard(origin).text ? say("edit.heard", heard(origin)) : "";
  fields.text.focus();
}

function describe() {
  const { place, isNew } = seen();
  const [row, near] = [rowAt(place), lineAt(place)];
  const label = linesAreTimed() ? say("edit.new_line") : say("edit.after_line", { n: lineId(near) + 1 });
  const stamp = row ? stampOf(row.dataset.time ?? null, row, row.querySelector(".at").textContent) : "";
  byId("line-moment").replaceChildren(isNew ? label : stamp);
  byId("line-times").hidden = !linesAreTimed();
  byId("line-changes").hidden = isNew;
  byId("machines-line").hidden = saidAt(place)?.added || isAsHeard(place[0]);
}

// A line that was split off has its times only once the report has it.
function fillTimes() {
  const opened = seen();
  const { place, isNew, shown } = opened;
  if (isNew || !saidAt(place)) return;
  for (const [name, text] of Object.entries(shownTimes(place, saidAt(place)))) {
    if (!shown[name] && !fields[name].value) fields[name].value = shown[name] = text;
  }
  fields.seen.value = JSON.stringify(opened);
}

function open(place, isNew = false, from = "") {
  if (state.review.no_corrections) return;
  const resume = editor.isOpen ? wasPlaying : isPlaying();
  wasPlaying = false;
  if (editor.isDirty()) save();
  wasPlaying = resume;
  if (editor.isDirty() || !(isNew || saidAt(place))) return;
  pause();
  showPanelOf(editor.form);
  fill(place, isNew, from);
  for (const part of [lineAt(place), editor.form]) part?.scrollIntoView({ block: "nearest" });
}

// At the playhead, or without one after the current line.
function add() {
  if (!linesAreTimed()) return open(placeOf(currentLine()), true);
  if (!lineCount()) return open([0, 0], true, fineClock(now()));
  const after = canPlay() ? lineSaidAt(now()) : currentLine();
  open(placeOf(after), true, fineClock(canPlay() ? now() : Transcript.span(after)[1]));
}

export function switchSpeaker() {
  const place = currentLine() && placeOf(currentLine());
  if (!place || state.review.no_corrections || editor.isOpen) return;
  const [origin, part] = place;
  const switched = (line) => ({ ...line, speaker: other(speakerOf(origin, line)) });
  rewrite(origin, linesOf(origin).map((line) => (line.part === part ? switched(line) : line)));
}

byId("open-line").addEventListener("click", () => currentLine() && open(placeOf(currentLine())));
byId("add-line").addEventListener("click", add);
byId("find-line").addEventListener("click", scrollToCurrent);
byId("split-line").addEventListener("click", split);
byId("remove-line").addEventListener("click", () => replace([]) && editor.close());
byId("machines-line").addEventListener("click", () => {
  putBack(seen().place[0]);
  editor.close();
});
byId("lines").addEventListener("dblclick", ({ target }) => {
  const row = target.closest(".line, .new-line");
  if (!row) return;
  pause(); // the first of the two clicks started it
  open(placeOf(row) ?? JSON.parse(row.dataset.place));
});
byId("line-times").addEventListener("click", ({ target }) => {
  if (!target.dataset.now) return;
  fields[target.dataset.now].value = fineClock(now());
  editor.remember();
});
on("report", () => {
  if (!editor.isOpen) return;
  fillTimes();
  describe();
});
editor.restore();
