// Choosing the teacher among the people whom the detector finds in the paused picture.
import { api, element, say } from "../shell.js";
import { ToolForm } from "./forms.js";
import { edit, valueOf } from "./review.js";
import { lesson } from "./storage.js";
import { media, now, pause } from "./watch.js";

export function startTeacher() {
  const people = document.getElementById("people");
  const tool = new ToolForm("teacher-form", { closed: () => (people.hidden = true) });
  const words = tool.form.querySelector("p");
  const takeBack = document.getElementById("machines-teacher");
  let looking = false;

  function choose(value) {
    edit([{ field: "teacher", value }]);
    tool.close();
  }

  function person([left, top, right, bottom], index, time) {
    const button = element("button", { type: "button", ariaLabel: say("edit.person", { n: index + 1 }) });
    const [width, height] = [right - left, bottom - top];
    for (const [side, share] of Object.entries({ left, top, width, height })) button.style[side] = `${100 * share}%`;
    button.style.zIndex = Math.round(1000 * (1 - width * height)); // a small box within a large one stays in reach
    button.addEventListener("click", () => choose({ time, x: left + width / 2, y: top + height / 2 }));
    return button;
  }

  // One look at a time, as each starts the detector.
  async function look() {
    people.hidden = true;
    if (looking || !tool.isOpen || !media.paused) return;
    const time = now();
    words.textContent = say("edit.finding_people");
    looking = true;
    const found = await api("GET", `${lesson.api}/people?time=${time}`).catch((error) => error);
    looking = false;
    if (time !== now() || !tool.isOpen) return look();
    words.textContent = found.message ?? say(found.length ? "edit.choose_person" : "edit.nobody");
    if (!found.length) return;
    people.style.setProperty("--aspect", media.videoWidth / media.videoHeight || 16 / 9);
    people.replaceChildren(element("div", {}, ...found.map(({ box }, index) => person(box, index, time))));
    people.hidden = false;
    if (tool.form.contains(document.activeElement)) people.querySelector("button").focus();
  }

  document.getElementById("open-teacher").addEventListener("click", () => {
    pause();
    tool.open();
    takeBack.hidden = !valueOf("teacher");
    tool.form.querySelector("button").focus();
    look();
  });
  takeBack.addEventListener("click", () => choose(null));
  people.addEventListener("keydown", ({ key }) => key === "Escape" && tool.close());
  for (const type of ["play", "pause", "seeked"]) media.addEventListener(type, look);
}
