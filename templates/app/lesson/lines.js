// Correcting a line of the transcript: its words, and who said them.
import { say, tell } from "../shell.js";
import { ToolForm } from "./forms.js";
import { edit, on, state, valueOf, valuesOf } from "./review.js";
import { showPanelOf } from "./tabs.js";
import { currentLine, isPlaying, lineId, lineOf, pause, play, scrollToCurrent } from "./watch.js";

const SPEAKERS = ["teacher", "student", "unknown"];
const asReported = new WeakMap();
let [editor, wasPlaying, overlaid] = [null, false, []];

const wordsIn = (line) => line.querySelector("span[lang]");
const oneLine = (text) => text.trim().replace(/\s+/g, " ");

function reported(line) {
  if (!asReported.has(line)) {
    const [text, speaker] = [wordsIn(line).textContent, SPEAKERS.find((each) => line.classList.contains(each))];
    asReported.set(line, { text, speaker, heard: state.report.heard[lineId(line)] ?? text });
  }
  return asReported.get(line);
}

// The trainer's own values, and the line as it reads with them.
function seenOn(line) {
  const own = { text: valueOf("text", lineId(line)), speaker: valueOf("speaker", lineId(line)) };
  const { heard, speaker } = reported(line);
  return { own, heard, text: own.text ?? heard, speaker: own.speaker ?? speaker };
}

// A correction shows at once, before the report has it.
function overlay() {
  const corrected = [...valuesOf("text"), ...valuesOf("speaker")].map(([id]) => lineOf(id)).filter(Boolean);
  for (const line of new Set([...overlaid.filter((each) => each.isConnected), ...corrected])) {
    const { text, speaker } = seenOn(line);
    const name = line.querySelector("b");
    if (wordsIn(line).textContent !== text) wordsIn(line).textContent = text;
    if (line.classList.contains(speaker)) continue;
    for (const each of SPEAKERS) line.classList.toggle(each, each === speaker);
    if (name) Object.assign(name, { className: "", textContent: say(`speaker.${speaker}`) });
  }
  overlaid = corrected;
}

function changes() {
  const { line, seen, text, speaker } = editor.fields;
  const [before, words] = [JSON.parse(seen.value), oneLine(text.value)];
  const made = (field, value) => ({ field, key: line.value, value, before: before.own[field] });
  return [
    words !== oneLine(before.text) && made("text", !words || words === oneLine(before.heard) ? null : words),
    speaker.value !== before.speaker && made("speaker", speaker.value),
  ].filter(Boolean);
}

function save() {
  const line = lineOf(editor.fields.line.value);
  // Another recognition numbers the lines anew.
  if (!line || reported(line).heard !== JSON.parse(editor.fields.seen.value).heard) return tell(say("edit.line_gone"));
  edit(changes());
  editor.close();
}

function describe(line) {
  const { own, heard } = seenOn(line);
  const moment = document.getElementById("line-moment");
  moment.href = `#${line.id}`;
  if (line.dataset.time) moment.dataset.time = line.dataset.time;
  moment.firstElementChild.textContent = line.querySelector(".at").textContent;
  document.getElementById("line-heard").textContent = own.text ? say("edit.heard", { text: heard }) : "";
  document.getElementById("machines-line").hidden = !own.text && !own.speaker;
}

function open(line) {
  if (!state.review.can_correct) return;
  if (editor.isDirty()) save();
  wasPlaying = isPlaying();
  pause();
  const seen = seenOn(line);
  showPanelOf(line);
  editor.open({ line: lineId(line), seen: JSON.stringify(seen), text: seen.text, speaker: seen.speaker });
  describe(line);
  line.scrollIntoView({ block: "nearest" });
  editor.fields.text.focus();
}

export function switchSpeaker() {
  const line = currentLine();
  if (!line || !state.review.can_correct) return;
  edit([{ field: "speaker", key: lineId(line), value: seenOn(line).speaker === "student" ? "teacher" : "student" }]);
}

export function startLines() {
  if (!document.getElementById("line-form")) return;
  editor = new ToolForm("line-form", { submit: save, isDirty: () => changes().length > 0, closed: () => wasPlaying && play() });
  document.getElementById("open-line").addEventListener("click", () => open(currentLine()));
  document.getElementById("find-line").addEventListener("click", scrollToCurrent);
  document.getElementById("lines").addEventListener("dblclick", ({ target }) => {
    if (!target.closest(".line")) return;
    pause(); // the first of the two clicks started it
    open(target.closest(".line"));
  });
  document.getElementById("machines-line").addEventListener("click", () => {
    edit(["text", "speaker"].map((field) => ({ field, key: editor.fields.line.value, value: null })));
    editor.close();
  });
  const line = editor.restore() && lineOf(editor.fields.line.value);
  if (line) describe(line);
  on("change", overlay);
  overlay();
}
