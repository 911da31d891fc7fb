// Classroom moments to check. One that the second camera saw opens in that camera's own recording.
import { attachRecording } from "../shell.js";
import { on } from "./review.js";
import { lesson } from "./storage.js";
import { labelTab } from "./tabs.js";

const panel = document.getElementById("panel-checks");
const camera = document.getElementById("second-camera");
const [video, words] = camera.children;
let attached = null;

on("review", () => labelTab("checks", panel.querySelectorAll(".check.open").length, Boolean(panel.querySelector(".check"))));

panel.addEventListener("click", async ({ target }) => {
  const link = target.closest("[data-open]");
  if (!link) return;
  const time = link.parentElement.dataset.secondCamera;
  camera.hidden = time === undefined;
  if (camera.hidden) return video.pause();
  attached ??= new Promise((resolve) => {
    video.addEventListener("loadedmetadata", resolve);
    attachRecording(video, lesson.api, (message) => (words.textContent = message ?? ""), "class");
  });
  await attached;
  video.currentTime = Number(time);
  video.play().catch(() => {});
});
