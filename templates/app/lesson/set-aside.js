// Lines that the trainer removed, and corrections to lines that are no longer heard.
import { element, say } from "../shell.js";
import { putBack } from "./lines.js";
import { edit, on, state, valuesOf } from "./review.js";
import { clock } from "./typing.js";
import { stampOf } from "./watch.js";

let drawn = null;

function list(name, fixes, words, action, act) {
  const fold = document.getElementById(`${name}-list`);
  fold.hidden = !fixes.length;
  fold.firstElementChild.textContent = say(`edit.${name}_lines`, { n: fixes.length });
  const items = fixes.map(([key, fix]) => {
    const disabled = name === "removed" && Boolean(state.review.no_corrections);
    const button = element("button", { type: "button", className: "link", disabled, onclick: () => act(Number(key)) }, say(action));
    return element("li", {}, fix.start !== null && stampOf(fix.start, null, clock(fix.start)), element("span", {}, words(fix)), button);
  });
  fold.lastElementChild.replaceChildren(...items);
}

on("change", () => {
  const fixes = valuesOf("line").sort(([, a], [, b]) => a.id - b.id);
  if (drawn === JSON.stringify(fixes)) return;
  drawn = JSON.stringify(fixes);
  const removed = fixes.filter(([key, { heard, lines }]) => key >= 0 && heard && lines.every(({ added }) => added));
  const both = ({ heard, lines }) => `${heard} → ${lines.map(({ text }) => text).join(" / ") || "×"}`;
  list("removed", removed, ({ heard }) => heard, "edit.put_back", putBack);
  list("lost", fixes.filter(([key]) => key < 0), both, "edit.discard", (key) => edit([{ field: "line", key, value: null }]));
});
