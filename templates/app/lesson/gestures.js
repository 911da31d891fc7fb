// Correcting the gesture of one second, or of a range that includes both of its ends.
import { say } from "../shell.js";
import { ToolForm } from "./forms.js";
import { edit, on, state, valueOf } from "./review.js";
import { clock, complain, readTime } from "./typing.js";
import { media, now, pause } from "./watch.js";

const labelAt = (second) => state.report.gestures[second] && (valueOf("gesture", second) ?? state.report.gestures[second]);

export function startGestures() {
  const tool = new ToolForm("gesture-form", {});
  const { from, to } = tool.fields;
  const labels = [...document.querySelectorAll("#labels [value]")];
  let followsPlayhead = true; // until she sets the range herself

  // Those in which the teacher was seen; null when the range cannot be read.
  function seconds() {
    const ends = [from, to].map((box) => readTime(box.value) ?? NaN);
    if (!ends.every((end) => end <= state.report.duration)) return null;
    const [first, last] = ends.map(Math.floor).sort((a, b) => a - b);
    return Array.from({ length: last - first + 1 }, (_, n) => first + n).filter(labelAt);
  }

  function describe() {
    if (!tool.isOpen) return;
    const chosen = seconds();
    const counts = new Map();
    for (const label of (chosen ?? []).map(labelAt)) counts.set(label, (counts.get(label) ?? 0) + 1);
    const gestures = [...counts].map(([label, n]) => say("edit.seconds_of", { name: say(`gesture.${label}`), n }));
    const words = counts.size ? say("edit.gestures_there", { gestures: gestures.join(say("edit.comma")) }) : say("edit.no_gesture");
    complain(from, !chosen && say("edit.bad_time"));
    document.getElementById("gestures-there").textContent = chosen ? words : "";
    for (const button of labels) button.disabled = !counts.size;
    labels.at(-1).hidden = !chosen?.some((second) => valueOf("gesture", second));
  }

  function setRange(first, last) {
    [from.value, to.value] = [clock(first), clock(last)];
    describe();
  }

  document.getElementById("open-gesture").addEventListener("click", () => {
    pause();
    tool.open();
    followsPlayhead = true;
    setRange(now(), now());
    (labels[0].disabled ? from : labels[0]).focus();
  });
  media.addEventListener("seeking", () => followsPlayhead && setRange(now(), now()));
  tool.form.addEventListener("input", () => {
    followsPlayhead = false;
    describe();
  });
  tool.form.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    if (button?.dataset.now) {
      tool.fields[button.dataset.now].value = clock(now());
      tool.form.dispatchEvent(new Event("input"));
    } else if (button?.id === "whole-run") {
      let first = seconds()?.[0];
      if (first === undefined) return;
      let last = first;
      while (labelAt(first - 1) === labelAt(last)) first -= 1;
      while (labelAt(last + 1) === labelAt(first)) last += 1;
      followsPlayhead = false;
      setRange(first, last);
    } else if (labels.includes(button)) {
      edit(seconds().map((key) => ({ field: "gesture", key, value: button.value || null })));
      tool.close();
    }
  });
  tool.form.addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
    if (ctrlKey || metaKey || altKey) return; // with a digit, these choose one of the browser's tabs
    if (/^[1-6]$/.test(key) && !target.matches("input")) labels[key - 1].click();
  });
  on("report", describe);
}
