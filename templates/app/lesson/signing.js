// Signing off. The server signs only the revision and the report that the dialog shows.
import { api, say, tell } from "../shell.js";
import { unfinishedBox } from "./forms.js";
import { AUTHOR, isRunning, on, outbox, state, sync } from "./review.js";
import { keep, kept, lesson } from "./storage.js";
import { reveal } from "./tabs.js";
import { pause } from "./watch.js";

const [dialog, form, done, problem] = ["signing", "signing-form", "signed", "signing-problem"].map((id) => document.getElementById(id));
const names = document.querySelectorAll("[data-author]");
let seen = null;
let notice = null;
let sending = false;

const version = () => ({ revision: state.review.revision, report_sha256: state.report.sha256 });

function draw() {
  if (!dialog.open) return;
  const isSigned = state.review.status === "signed" && !outbox.batches.length;
  const wait = outbox.batches.length ? "edit.wait_for_saving" : (state.review.outdated || isRunning()) && "edit.wait_for_report";
  const words = wait ? say(wait) : (notice ?? (JSON.stringify(version()) !== seen && say("edit.look_again")));
  [form.hidden, done.hidden, form.sign.disabled] = [isSigned, !isSigned, sending || Boolean(wait)];
  Object.assign(problem, { hidden: !words, textContent: words || "" });
}

document.getElementById("open-signing").addEventListener("click", async () => {
  const unfinished = document.querySelector('.panel [aria-invalid="true"]') ?? unfinishedBox();
  tell(unfinished && say("edit.finish_first"));
  if (unfinished) {
    reveal(unfinished);
    return unfinished.focus();
  }
  pause();
  await sync();
  [seen, notice] = [JSON.stringify(version()), null];
  dialog.showModal();
  draw();
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  sending = form.sign.disabled = true;
  notice = await api("POST", `${lesson.api}/sign`, { name: form.signer.value, ...version() }).then(() => null, (error) => error.message);
  await sync();
  sending = false;
  draw();
  done.firstElementChild.focus();
});

for (const box of names) {
  box.value = kept(AUTHOR) ?? "";
  box.addEventListener("input", () => {
    keep(AUTHOR, box.value.trim());
    for (const other of names) if (other !== box) other.value = box.value;
  });
}
on("change", draw);
