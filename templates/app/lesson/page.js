// Starts the page. Listeners run in the order of these imports: what draws boxes comes before what fills them.
import "./parts.js";
import "./watch.js";
import "./lines.js";
import "./line-form.js";
import "./set-aside.js";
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
import { on, outbox, state, take } from "./review.js";
import { lesson } from "./storage.js";
import { startTeacher } from "./teacher.js";

take(lesson.update);
if (document.getElementById("people")) {
  startGestures();
  startTeacher();
}
// Another recording needs another player, or other tools.
on("change", () => state.report.source !== lesson.update.report.source && !outbox.batches.length && location.reload());
document.addEventListener("click", ({ target }) => target.closest("[data-closes]")?.closest("dialog").close());
