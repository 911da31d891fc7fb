// What each heard line has become: zero or more lines. The transcript shows that at once, before the report has it.
import { element, say } from "../shell.js";
import { edit, on, same, state, valueOf, valuesOf } from "./review.js";
import { lineAt, linesFrom, placeOf } from "./watch.js";

const SPEAKERS = ["teacher", "student", "unknown"];
let drawn = null;

// In the server's order, since values are compared as text. null stands for the program's.
export const said = (values) => ({ part: 0, text: "", speaker: null, start: null, end: null, added: false, ...values });

export function heard(origin) {
  const [text, speaker, start] = state.report.heard[origin] ?? [];
  return { text, speaker, start };
}

// Where nothing was heard, one line without words stands in as the origin of those that are added.
const asHeard = (origin) => (heard(origin).text === "" ? [] : [said({ text: heard(origin).text })]);
export const linesOf = (origin, own = valueOf("line", origin)) => own?.lines ?? asHeard(origin);
export const saidAt = ([origin, part]) => linesOf(origin).find((line) => line.part === part);
export const rowAt = ([origin, part]) => linesFrom(origin).find((row) => placeOf(row)[1] === part);
export const speakerOf = (origin, line) => line.speaker ?? heard(origin).speaker;
export const isAsHeard = (origin) => same(linesOf(origin).filter(({ added }) => !added), asHeard(origin));

export function rewrite(origin, lines, before) {
  const { text, start } = heard(origin);
  const value = same(lines, asHeard(origin)) ? null : { id: origin, start, heard: text, lines };
  edit([{ field: "line", key: origin, value, before }]);
}

// The lines that were added after it stay.
export const putBack = (origin) => rewrite(origin, [...asHeard(origin), ...linesOf(origin).filter(({ added }) => added)]);

function show(row, origin, line) {
  const [words, name, speaker] = [row.querySelector("span[lang]"), row.querySelector("b"), speakerOf(origin, line)];
  if (words.textContent !== line.text) words.textContent = line.text;
  if (row.classList.contains(speaker)) return;
  for (const each of SPEAKERS) row.classList.toggle(each, each === speaker);
  if (name) Object.assign(name, { className: "", textContent: say(`speaker.${speaker}`) });
}

function overlay(origin) {
  const neighbour = lineAt([origin, 0]);
  let last = neighbour && placeOf(neighbour)[0] < origin ? neighbour.parentElement : null;
  for (const row of linesFrom(origin)) row.classList.toggle("removed", !saidAt(placeOf(row)));
  for (const line of linesOf(origin)) {
    const row = rowAt([origin, line.part]);
    if (row) {
      show(row, origin, line);
      last = row.parentElement;
      continue;
    }
    const item = element("li", { className: "new-line" }, element("b", {}, say(`speaker.${speakerOf(origin, line)}`)), line.text);
    item.dataset.place = JSON.stringify([origin, line.part]);
    if (last) last.after(item);
    else if (neighbour) neighbour.parentElement.before(item);
    else document.getElementById("lines").append(item);
    last = item;
  }
}

// Every line that has had a correction on this page: one that is taken back must be shown as heard again.
const origins = new Set();

on("report", () => (drawn = null));
on("change", () => {
  const fixes = valuesOf("line");
  if (drawn === JSON.stringify(fixes)) return;
  drawn = JSON.stringify(fixes);
  for (const origin of [...fixes.map(([key]) => Number(key)), ...state.report.replaced]) origins.add(origin);
  for (const item of document.querySelectorAll(".new-line")) item.remove();
  for (const origin of origins) if (state.report.heard[origin]) overlay(origin);
});
