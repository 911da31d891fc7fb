// Takes back this tab's edits, the latest first. The history has a button for older ones.
import { thing } from "./outbox.js";
import { edit, on } from "./review.js";
import { reveal } from "./tabs.js";
import { lineAt } from "./watch.js";

const button = document.getElementById("undo");
const made = [];

function elementOf({ field, key }) {
  if (field === "line") return key >= 0 && lineAt([Number(key), 0]);
  const box = [...document.querySelectorAll("[data-field]")].find(({ dataset }) => thing(dataset) === thing({ field, key }));
  const id = { steps: "steps", moment: `check-${key}`, note: "notes" }[field];
  return box ?? document.getElementById(id);
}

on("edit", ({ edits, typed, undoing }) => {
  const last = made.at(-1);
  if (typed && last?.typed && thing(last.edits[0]) === thing(edits[0])) last.edits = [{ ...edits[0], before: last.edits[0].before }];
  else if (!undoing) made.push({ edits, typed });
  button.disabled = !made.length;
});

button.addEventListener("click", () => {
  const { edits } = made.pop();
  button.disabled = !made.length;
  edit(edits.map((each) => ({ ...each, value: each.before, before: each.value })), { undoing: true });
  const place = elementOf(edits[0]);
  if (place) reveal(place);
});
