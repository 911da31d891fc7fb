// Says whether everything is saved, and lets the trainer settle what the server refused.
import { element, say } from "../shell.js";
import { thing } from "./outbox.js";
import { changed, on, outbox, state, stored, sync } from "./review.js";

const [status, troubles] = ["saving", "troubles"].map((id) => document.getElementById(id));
let drawn = null;

function button(key, act) {
  const onclick = () => {
    act();
    changed(0);
  };
  return element("button", { type: "button", className: "button", onclick }, say(key));
}

function refusal(batch) {
  const { conflict, message } = batch.trouble;
  const version = (text, choice) => element("div", { className: "version" }, element("p", {}, text), choice);
  const discard = () => outbox.discard(batch);
  if (!conflict) {
    const typed = batch.edits.flatMap(({ value }) => value?.lines ?? value).map((each) => each?.text ?? each?.title ?? each);
    const words = element("p", {}, say("edit.refused", { why: message }));
    return element("div", { className: "trouble" }, words, version([...new Set(typed.filter((each) => typeof each === "string"))].join("\n"), button("edit.discard", discard)));
  }
  // She overwrites only the version that she is shown.
  const overwrite = () => outbox.release(batch, (edit) => (thing(edit) === thing(conflict) ? conflict.current : stored(edit)));
  const versions = [version(conflict.mine, button("edit.mine", overwrite)), version(conflict.theirs, button("edit.theirs", discard))];
  return element("div", { className: "trouble" }, element("p", {}, element("b", {}, say("edit.conflict", conflict))), ...versions);
}

function draw() {
  const refused = outbox.batches.filter(({ trouble }) => trouble);
  const unsent = outbox.batches.length;
  const stuck = unsent && (state.problem || refused.length);
  const key = stuck ? "unsaved" : unsent ? "saving" : state.problem ? "unreachable" : "saved";
  const waiting = unsent ? say(outbox.isKept ? "edit.kept_here" : "edit.keep_open", { n: unsent }) : "";
  const away = state.problem && `${state.problem.message} ${waiting}`;
  const now = JSON.stringify([key, away, refused.map(({ trouble }) => trouble)]);
  if (now === drawn) return;
  drawn = now;
  Object.assign(status, { className: key, textContent: say(`edit.${key}`) });
  troubles.replaceChildren(...(away ? [element("p", { className: "trouble" }, away)] : []), ...refused.map(refusal));
}

// A PDF or the next lesson must not overtake the last words typed.
document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[data-after-saving]");
  if (!link || !outbox.batches.length || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  await sync();
  if (!outbox.batches.length) location.assign(link.href);
});
addEventListener("beforeunload", (event) => outbox.batches.length && event.preventDefault());
on("change", draw);
