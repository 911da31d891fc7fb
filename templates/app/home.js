// Keeps the home page up to date. The server sends its parts again only when they may have changed.
import { api, element, root, say, tell } from "./shell.js";

const main = document.querySelector("main");
const search = document.getElementById("search");
const shown = new Map([...main.querySelectorAll("[data-part]")].map((part) => [part.dataset.part, part.outerHTML]));
let stamp = main.dataset.stamp;
let asked = 0;
let timer;
let offline = false;
let released; // a promise, while a button or finger is down

async function refresh(whole = false) {
  clearTimeout(timer);
  if (whole) stamp = "";
  const turn = ++asked;
  try {
    const news = await api("GET", `/api/home?${new URLSearchParams([...new URLSearchParams(location.search), ["stamp", stamp]])}`);
    while (released) await released;
    if (turn !== asked) return;
    stamp = news.stamp;
    if (news.html) replaceParts(news.html);
    showProgress(news.progress);
    if (offline) tell(null);
    offline = false;
  } catch (error) {
    if (turn !== asked) return;
    tell(error);
    offline = true;
  }
  if (!document.hidden) timer = setTimeout(refresh, main.querySelector(".running, .waiting") ? 1000 : 4000);
}

function replaceParts(html) {
  const fresh = element("template", { innerHTML: html }).content;
  document.getElementById("with-lessons").hidden = fresh.getElementById("with-lessons").hidden;
  for (const part of fresh.querySelectorAll("[data-part]")) {
    const name = part.dataset.part;
    if (shown.get(name) === part.outerHTML) continue;
    shown.set(name, part.outerHTML);
    main.querySelector(`[data-part="${name}"]`).replaceWith(part);
  }
}

function showProgress(progress) {
  for (const row of main.querySelectorAll(".work li")) {
    if (!Object.hasOwn(progress, row.dataset.lesson)) continue;
    const { message, stages } = progress[row.dataset.lesson];
    const [words, bar] = [row.querySelector(".message"), row.querySelector("progress")];
    if (words.textContent !== message) words.textContent = message;
    if (bar && stages.length) bar.value = Math.min(...stages.map(({ done }) => done));
    else bar?.removeAttribute("value");
  }
}

async function download(kind) {
  const status = document.getElementById("exporting");
  const buttons = main.querySelectorAll("[data-export]");
  buttons.forEach((button) => (button.disabled = true));
  try {
    let made = await api("POST", "/api/exports", { kind, only_signed: document.getElementById("only-signed").checked });
    while (made.state === "running") {
      status.textContent = made.message;
      await new Promise((resolve) => setTimeout(resolve, 500));
      made = await api("GET", `/api/exports/${made.id}`);
    }
    if (made.state === "failed") throw new Error(made.message);
    status.textContent = made.message;
    element("a", { href: `${root}/exports/${made.id}`, download: "" }).click();
  } catch (error) {
    status.textContent = "";
    tell(error);
  }
  buttons.forEach((button) => (button.disabled = false));
}

main.addEventListener("click", async ({ target }) => {
  if (target.dataset.export) return download(target.dataset.export);
  if (!target.dataset.do) return;
  await api("POST", `${target.closest("[data-api]").dataset.api}/${target.dataset.do}`).catch(tell);
  refresh(true);
});

search.addEventListener("input", () => {
  const query = new URLSearchParams(location.search);
  query.set("q", search.value);
  query.delete("page");
  history.replaceState(null, "", `?${query}`);
  clearTimeout(timer);
  [asked, stamp] = [asked + 1, ""];
  timer = setTimeout(refresh, 150);
});

// A click is lost if its target moves or is replaced between pressing and letting go.
let release = () => {};
document.addEventListener("pointerdown", ({ button }) => {
  if (button === 0) released ??= new Promise((resolve) => (release = resolve));
});
for (const kind of ["pointerup", "pointercancel", "contextmenu", "blur"]) {
  window.addEventListener(kind, () => {
    released = null;
    setTimeout(release); // after the click that follows
  });
}
document.addEventListener("visibilitychange", () => document.hidden || refresh(true));
// A file that is dropped here must not take the page's place.
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  event.preventDefault();
  if (event.dataTransfer.files.length) tell(say("home.empty_how"), "good");
});

tell(sessionStorage.getItem("notice"), "good");
sessionStorage.removeItem("notice");
// She may have typed before this script arrived.
if (search.value === search.defaultValue) refresh();
else search.dispatchEvent(new Event("input"));
