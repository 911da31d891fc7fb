// Comments at a moment: the form under the recording, their list, and their lane in the timeline.
import { element, say } from "../shell.js";
import { ToolForm } from "./forms.js";
import { morph } from "./morph.js";
import { edit, on, valuesOf } from "./review.js";
import { labelTab, reveal } from "./tabs.js";
import { clock } from "./typing.js";
import { here, isPlaying, lineAt, lineId, linkTo, pause, play, stampOf } from "./watch.js";

let wasPlaying = false;
let drawn = null;

const composer = new ToolForm("note-form", {
  isDirty: () => Boolean(composer.fields.text.value.trim()),
  closed: () => wasPlaying && play(),
  submit() {
    const { place, text } = composer.fields;
    const value = { ...JSON.parse(place.value), text: text.value.trim() };
    if (value.text) edit([{ field: "note", key: crypto.randomUUID(), value }]);
    composer.close();
  },
});

const lineOfNote = ({ utterance, part }) => (utterance === null ? null : (lineAt([utterance, part]) ?? null));
const numberOf = (note) => (lineOfNote(note) ? lineId(lineOfNote(note)) + 1 : 1);
const labelOf = (note) => (note.time === null ? say("moment.line", { n: numberOf(note) }) : clock(note.time));

function nameComposer() {
  const place = labelOf(JSON.parse(composer.fields.place.value));
  composer.form.querySelector("label").textContent = say("edit.comment_at", { place });
}

function card([key, note]) {
  const remove = element("button", { type: "button", className: "link" }, say("edit.remove"));
  const box = element("textarea", { rows: 2, maxLength: 20000, ariaLabel: say("edit.comment_at", { place: labelOf(note) }) });
  remove.dataset.sets = JSON.stringify([["note", key, null]]);
  Object.assign(box.dataset, { field: "note", key });
  const head = element("div", { className: "card-head" }, stampOf(note.time, lineOfNote(note), labelOf(note)), remove);
  return element("li", { id: `note-${key}`, className: "card" }, head, box);
}

function drawLane(timeline, notes) {
  timeline.querySelector(".lane-notes")?.remove();
  const timed = timeline.dataset.axis === "time";
  const marks = notes.flatMap(([key, note]) => {
    const line = lineOfNote(note);
    const place = timed ? note.time : line && Transcript.span(line)[0];
    if (place === null) return [];
    const mark = linkTo(note.time, line, { className: "mark", tabIndex: -1, ariaLabel: `${labelOf(note)}, ${note.text}` });
    mark.style.left = `${Math.min(100, (100 * place) / timeline.dataset.length)}%`;
    mark.addEventListener("click", () => reveal(document.getElementById(`note-${key}`)));
    // The timeline's one tab stop must not be a mark that may go. The keyboard reaches comments in their list.
    mark.addEventListener("focusin", (event) => event.stopPropagation());
    return [mark];
  });
  if (!marks.length) return;
  const name = element("h4", {}, say("edit.tab.notes"));
  const row = element("div", { className: "row" }, name, element("div", { className: "track" }, ...marks));
  timeline.querySelector(".lane").before(element("div", { className: "lane lane-notes" }, row));
}

function draw() {
  const notes = valuesOf("note").sort(([, a], [, b]) => a.time - b.time || numberOf(a) - numberOf(b));
  if (drawn === JSON.stringify(notes)) return;
  drawn = JSON.stringify(notes);
  morph(document.getElementById("notes"), notes.map((each) => card(each).outerHTML).join(""));
  for (const timeline of document.querySelectorAll("#panel-timeline .timeline")) drawLane(timeline, notes);
  labelTab("notes", notes.length);
}

document.getElementById("open-note").addEventListener("click", () => {
  wasPlaying = isPlaying();
  pause();
  if (!composer.isDirty()) composer.open({ place: JSON.stringify(here()) });
  nameComposer();
  composer.fields.text.focus();
});
on("report", () => {
  drawn = null;
  if (composer.isOpen) nameComposer();
});
on("change", draw);
composer.restore();
