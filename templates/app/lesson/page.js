// Starts the page. Listeners run in the order of these imports: what draws boxes comes before what fills them.
import "./parts.js";
import "./watch.js";
import "./notes.js";
import "./fields.js";
import "./steps.js";
import "./checks.js";
import "./undo.js";
import "./saving.js";
import "./activity.js";
import "./signing.js";
import "./keys.js";
import { startGestures } from "./gestures.js";
import { startLines } from "./lines.js";
import { take } from "./review.js";
import { lesson } from "./storage.js";
import { startTeacher } from "./teacher.js";

take(lesson.update);
startLines();
if (document.getElementById("people")) {
  startGestures();
  startTeacher();
}
document.addEventListener("click", ({ target }) => target.closest("[data-closes]")?.closest("dialog").close());
