// Keyboard shortcuts. None applies while text is being typed.
import { switchSpeaker } from "./line-form.js";
import { isComposing } from "./typing.js";
import { isPlaying, media, now, pause, play, seek } from "./watch.js";

const JUMP_SECONDS = 5;
const press = (id) => () => document.getElementById(id)?.click();
const toggle = () => (isPlaying() ? pause() : play());
const jump = (seconds) => () => media && seek(now() + seconds);
const ACTIONS = {
  " ": toggle,
  k: toggle,
  j: jump(-JUMP_SECONDS),
  l: jump(JUMP_SECONDS),
  c: press("open-note"),
  e: press("open-line"),
  a: press("add-line"),
  s: switchSpeaker,
  g: press("open-gesture"),
  t: press("open-teacher"),
  "?": press("open-keys"),
  "ctrl+z": press("undo"),
};

document.addEventListener("keydown", (event) => {
  const { target } = event;
  if (isComposing(event) || event.altKey || document.querySelector("dialog[open]")) return;
  if (target.matches('textarea, select, input[type="text"]')) return event.key === "Escape" && target.blur();
  const name = `${event.ctrlKey || event.metaKey ? "ctrl+" : ""}${event.key.toLowerCase()}`;
  if (!Object.hasOwn(ACTIONS, name) || (name === "ctrl+z" && event.shiftKey)) return;
  if (name === " " && (!media || target.matches('button:not([role="tab"]), summary, input, video, audio'))) return;
  event.preventDefault();
  if (!event.repeat || "jl".includes(name)) ACTIONS[name]();
});

document.getElementById("open-keys").addEventListener("click", () => document.getElementById("keys").showModal());
