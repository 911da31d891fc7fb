// Boxes that save themselves as they are typed in, and buttons that set a value.
import { say } from "../shell.js";
import { edit, on, outbox, same, sync, valueOf } from "./review.js";
import { complain, readNumber } from "./typing.js";

const shown = new WeakMap(); // the value that each box last showed
let composing = null;

const isScore = (box) => box.dataset.field.endsWith("score");

// undefined where it cannot be saved.
function read(box) {
  const { field, draft } = box.dataset;
  if (isScore(box)) {
    const score = readNumber(box.value);
    return score === null || score <= 10 ? score : undefined;
  }
  if (field === "note") return box.value.trim() ? { ...shown.get(box), text: box.value } : undefined;
  if (box.value.trim() === draft.trim()) return null;
  return box.value.trim() ? box.value : field === "advice" ? "" : null;
}

function paintFields() {
  for (const box of document.querySelectorAll("[data-field]")) {
    if (box === composing) continue;
    if (box.ariaInvalid) {
      if (!box.closest(".card-head").nextElementSibling.matches(".complaint")) complain(box, say("edit.bad_score"));
      continue;
    }
    const value = valueOf(box.dataset.field, box.dataset.key);
    const isHers = box === document.activeElement && shown.has(box) && same(shown.get(box), value);
    const text = String(value?.text ?? value ?? box.dataset.draft ?? "");
    shown.set(box, value);
    if (!isHers && box.value !== text) box.value = text;
  }
}

function save(box) {
  const [value, before] = [read(box), shown.get(box)];
  if (isScore(box)) complain(box, value === undefined && say("edit.bad_score"));
  if (value === undefined) return;
  shown.set(box, value);
  edit([{ field: box.dataset.field, key: box.dataset.key, value, before }], { typed: true });
}

function inFields(type, listener) {
  document.addEventListener(type, (event) => event.target.dataset?.field && listener(event.target, event));
}

inFields("input", (box, event) => event.isComposing || save(box));
inFields("compositionstart", (box) => (composing = box));
inFields("compositionend", (box) => {
  composing = null;
  save(box);
});
inFields("focusin", (box) => isScore(box) && box.select());
inFields("focusout", (box) => {
  if (box === composing) save(box);
  composing = null;
  if (outbox.batches.length) sync();
  setTimeout(paintFields); // an emptied box shows the draft again
});
inFields("keydown", (box, event) => {
  const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (!step || !isScore(box) || composing) return;
  event.preventDefault();
  const from = read(box) ?? (readNumber(box.placeholder) || 0);
  box.value = Math.max(0, Math.min(10, Number((from + step).toFixed(2))));
  save(box);
});

document.addEventListener("click", ({ target }) => {
  const edits = target.closest("[data-sets]")?.dataset.sets;
  if (edits) edit(JSON.parse(edits).map(([field, key, value]) => ({ field, key, value })));
});

on("change", paintFields);
