// Says what a correction is recomputing, and afterwards what it changed.
import { api, element, say, tell } from "../shell.js";
import { isRunning, on, outbox, state, sync, valueOf } from "./review.js";
import { lesson } from "./storage.js";

// As the flow in docs/architecture.md has it, in its order.
const DEPENDS_ON = {
  tracking: ["teacher"],
  moves: ["line"],
  concepts: ["line", "steps"],
  gestures: ["teacher", "gesture", "line"],
  steps: ["teacher", "gesture", "line", "steps"],
  scores: ["teacher", "gesture", "line", "steps"],
  judge: ["teacher", "gesture", "line", "steps"],
};
const activity = document.getElementById("activity");
const corrected = new Set();
let baseline = null; // the report before the corrections that are under way
let showing = null;
let retried = false;

const isCorrection = ({ field }) => DEPENDS_ON.scores.includes(field);
const retry = () => api("POST", `${lesson.api}/retry`).then(sync, tell);

function show(key, className = "", ...children) {
  if (key === showing) return;
  showing = key;
  activity.className = className;
  activity.replaceChildren(...children);
}

function showRunning() {
  const applies = { gestures: Object.keys(state.report.gestures).length > 0, judge: state.report.judged };
  const parts = Object.keys(DEPENDS_ON).filter((part) => (applies[part] ?? true) && DEPENDS_ON[part].some((field) => corrected.has(field)));
  const names = parts.map((part) => say(`edit.redo.${part}`)).join(say("edit.comma"));
  const words = parts.length ? say("edit.recomputing", { parts: names }) : say("edit.running");
  const detail = state.progress.state === "waiting" || state.progress.stages.length ? state.progress.message : "";
  show(words + detail, "running", element("span", {}, words, " ", element("small", {}, detail)));
}

function showChanges(before, { figures: after, failed }) {
  const earlier = new Map(before.map(({ id, value }) => [id, value]));
  const changes = after.filter(({ id, value }) => earlier.get(id) !== value);
  const told = ({ id, name, value }) => [`${name} `, element("b", {}, `${earlier.get(id) ?? "–"} → ${value}`)];
  const [scores, details] = ["score", "detail"].map((kind) => changes.filter((each) => each.kind === kind));
  const overruled = ({ id }) => valueOf("score", id.slice("score/".length)) !== null && ` ${say("edit.yours_stands")}`;
  const fold = element("details", { className: "more" }, element("summary", {}, say("edit.more_changes", { n: details.length })));
  fold.append(element("ul", {}, ...details.map((each) => element("li", {}, ...told(each)))));
  const close = element("button", { type: "button", className: "icon", ariaLabel: say("edit.close"), onclick: () => show(null) }, "×");
  const said = scores.map((each) => element("span", {}, ...told(each), overruled(each)));
  // A score that moved because a stage failed must not pass for the correction's effect.
  const outcome = failed.length ? say("edit.recomputed_without", { stages: failed.join(say("edit.comma")) }) : say("edit.recomputed");
  const parts = [element("b", { className: failed.length ? "short" : "" }, outcome), ...(said.length ? said : [element("span", {}, say("edit.same_scores"))])];
  show(after, "done", ...parts, ...(details.length ? [fold] : []), close);
}

function draw() {
  const { review, report, progress } = state;
  baseline ??= report;
  if (state.problem) return activity.className === "running" && show(null);
  if (isRunning() || outbox.batches.some((batch) => !batch.trouble && batch.edits.some(isCorrection))) return showRunning();
  if (review.outdated) {
    // The app may have stopped between saving a correction and queueing its run.
    if (progress.state === "idle" && !review.no_corrections && !retried) return (retried = retry());
    const words = say("edit.not_recomputed", { why: progress.message ?? "" });
    const again = element("button", { type: "button", className: "link", onclick: retry }, say("edit.try_again"));
    return show(words, "stopped", element("span", {}, words), again);
  }
  if (report !== baseline) showChanges(baseline.figures, report);
  else if (activity.className !== "done") show(null);
  [baseline, retried] = [report, false];
  corrected.clear();
}

on("edit", ({ edits }) => edits.filter(isCorrection).forEach(({ field }) => corrected.add(field)));
on("change", draw);
document.addEventListener("click", ({ target }) => target.closest("[data-retries]") && retry());
