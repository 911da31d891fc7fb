// The recording, the timeline and the transcript, kept at one moment. Transcript, Timeline and rove are the report's.
import { attachRecording, element, say } from "../shell.js";
import { on, state } from "./review.js";
import { keep, kept, lesson, prefix } from "./storage.js";
import { reveal, showPanelOf } from "./tabs.js";

const SPEED = "mmtba:speed";
const PLAYHEAD = `${prefix}playhead`;
export const media = document.getElementById("media");
const panel = document.getElementById("panel-timeline");
const places = new WeakMap();
let transcript, timelines, byOrigin;
let time = 0; // stands in for the recording's own while there is none to play
let byLine = false; // the moment last opened was a line without a time

export const canPlay = () => media?.readyState > 0 && !media.error;
export const lineId = (line) => Number(line.id.slice(1));
export const lineOf = (id) => transcript.lines[id];
export const lineCount = () => transcript.lines.length;
export const linesAreTimed = () => transcript.timed || !lineCount();
export const now = () => Math.min(canPlay() ? media.currentTime : time, state.report.duration ?? 0);
export const currentLine = () => document.activeElement.closest(".line") ?? transcript.current ?? transcript.lines[0];
export const lineSaidAt = (at) => transcript.lineAt(at);

// A line's origin and part. Unlike its id, they stay when lines are added, split or removed.
export const placeOf = (line) => places.get(line);
export const linesFrom = (origin) => byOrigin.get(origin) ?? [];

// For a line that was removed it gives a neighbour, as Places does on the server.
export function lineAt([origin, part]) {
  const kin = linesFrom(origin);
  if (kin.length) return kin.find((line) => placeOf(line)[1] === part) ?? kin[0];
  return transcript.lines.find((line) => placeOf(line)[0] > origin) ?? transcript.lines.at(-1);
}

// Where a comment goes.
export function here() {
  if (linesAreTimed() || (media && !byLine)) return { time: Math.floor(100 * now()) / 100, utterance: null, part: 0 };
  const [utterance, part] = placeOf(currentLine());
  return { time: null, utterance, part };
}

// A link that opens a time, a line, or both.
export function linkTo(time, line, properties, ...children) {
  const link = element("a", { href: line ? `#${line.id}` : "#lesson", ...properties }, ...children);
  Object.assign(link.dataset, time === null ? { open: "" } : { open: "", time });
  return link;
}

export function stampOf(time, line, label) {
  const stamp = element("span", { className: media && time !== null ? "stamp plays" : "stamp" }, label);
  return linkTo(time, line, { className: "moment" }, stamp);
}

export const play = () => media?.play().catch(() => {});
export const pause = () => media?.pause();
export const isPlaying = () => canPlay() && !media.paused;

export function seek(to) {
  time = Math.max(0, to);
  if (media) media.currentTime = time;
  showPlayhead(time, true);
}

export function scrollToCurrent() {
  if (transcript.current) transcript.highlight(transcript.current, true);
}

function showPlayhead(place, timed) {
  for (const timeline of timelines) if (timeline.timed === timed) timeline.show(place);
}

function follow(jumped) {
  byLine = false;
  transcript.follow(media.currentTime, jumped);
  showPlayhead(media.currentTime, true);
}

// Either may be null: a gesture has no line of its own, and an untimed line has no time.
function openMoment(line, at, scroll = true) {
  line ??= transcript.timed ? transcript.lineAt(at) : null;
  if (line && (at === null || !canPlay())) showPanelOf(line);
  if (line) transcript.open(line, at, scroll);
  byLine = at === null;
  if (byLine) return line && showPlayhead(Transcript.span(line)[0], false);
  seek(at);
  // A transcript can outlast a recording that was cut short.
  if (at >= media?.duration) pause();
  else play();
}

function openPlace(place, timed) {
  if (timed) openMoment(null, place);
  else openMoment(transcript.lineAt(place), null);
}

// The reader's place stays: the top line in view, the current line, and the focus.
function redraw() {
  const old = transcript;
  const top = old?.lines.find((line) => line.offsetTop >= old.box.scrollTop);
  const [offset, scrolled] = [top && top.offsetTop - old.box.scrollTop, panel.scrollTop];
  const focused = document.activeElement.closest(".line");
  panel.innerHTML = state.report.timeline;
  document.getElementById("lines").innerHTML = state.report.transcript;
  transcript = new Transcript();
  for (const line of transcript.lines) places.set(line, state.report.places[lineId(line)]);
  byOrigin = Map.groupBy(transcript.lines, (line) => placeOf(line)[0]);
  timelines = [...panel.querySelectorAll(".timeline")].map((element) => new Timeline(element, openPlace));
  document.querySelectorAll("[data-roving]").forEach(rove);
  panel.scrollTop = scrolled;
  const again = (line) => line && lineAt(placeOf(line));
  if (again(top)) transcript.box.scrollTop = again(top).offsetTop - offset;
  if (again(old?.current)) transcript.highlight(again(old.current), false);
  again(focused)?.focus({ preventScroll: true });
  showPlayhead(now(), true);
  if (!transcript.timed && transcript.current) showPlayhead(Transcript.span(transcript.current)[0], false);
}

function startRecording() {
  const [words, speed] = [document.getElementById("media-state"), document.getElementById("speed")];
  const explain = (message) => Object.assign(words, { hidden: !message, textContent: message ?? "" });
  const setSpeed = () => (media.playbackRate = media.defaultPlaybackRate = Number(speed.value));
  speed.value = kept(SPEED) ?? "1";
  setSpeed();
  speed.addEventListener("change", () => keep(SPEED, String(setSpeed())));
  time = kept(PLAYHEAD) ?? 0;
  addEventListener("pagehide", () => keep(PLAYHEAD, now() || null));
  media.addEventListener("loadedmetadata", () => {
    explain(null);
    if (time) media.currentTime = time;
  });
  media.addEventListener("timeupdate", () => {
    if (canPlay()) time = media.currentTime;
    if (!media.paused) follow(false);
  });
  media.addEventListener("seeking", () => follow(true));
  media.addEventListener("error", () => explain(say("edit.unplayable")));
  attachRecording(media, lesson.api, explain);
  // A stopped server also ends the recording with an error.
  let wasAway = false;
  on("change", () => {
    if (wasAway && !state.problem && media.error) attachRecording(media, lesson.api, explain);
    wasAway = Boolean(state.problem);
  });
}

document.addEventListener("click", (event) => {
  const link = event.target.closest('a[href^="#"]');
  if (!link) return;
  event.preventDefault();
  const target = document.getElementById(link.hash.slice(1));
  if (!("open" in link.dataset)) return target && reveal(target);
  const isLine = link.matches(".line");
  if (isLine && event.detail > 0 && !getSelection().isCollapsed) return;
  openMoment(target?.closest(".line"), "time" in link.dataset ? Number(link.dataset.time) : null, !isLine);
});
document.getElementById("panel-talk").addEventListener("shown", scrollToCurrent);
on("report", redraw);
if (media) startRecording();
