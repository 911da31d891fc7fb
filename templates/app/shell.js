// What every page of the app shares: its words, calls to the server, and the notice of what went wrong.
const words = JSON.parse(document.getElementById("words").textContent);
// Every address of the app starts with this. The server names them without it.
export const { root } = document.documentElement.dataset;
const notice = document.getElementById("notice");

// As on the server: a phrase written "one|many" is chosen by the value n.
export function say(key, values = {}) {
  const forms = (words[key] ?? key).split("|");
  return forms.at(values.n === 1 ? 0 : -1).replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);
}

// status is 0 when the server could not be reached. The message is in the page's language.
export class ApiError extends Error {
  constructor(status, body) {
    super(body?.error ?? say(status ? "app.failed" : "app.offline"));
    this.status = status;
    this.body = body;
  }
}

export async function api(method, url, body) {
  const json = body === undefined ? {} : { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(root + url, { method, ...json }).catch(() => null);
  const answer = await response?.json().catch(() => undefined);
  if (!response?.ok) throw new ApiError(response?.status ?? 0, answer);
  if (answer === undefined) throw new ApiError(0); // cut short
  return answer;
}

// An Error or a string. Without one, the notice goes away.
export function tell(problem, tone = "alarm") {
  notice.hidden = !problem;
  notice.dataset.tone = tone;
  notice.firstElementChild.textContent = problem?.message ?? problem ?? "";
}

// Strings among the children become text, never markup.
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child) => child || child === 0));
  return made;
}

// Plays a lesson's recording, or the copy that is being made of it. onWait gets words to show, and null once it plays.
export async function attachRecording(media, lessonApi, onWait, camera = "main") {
  let state;
  try {
    state = await api("GET", `${lessonApi}/video?camera=${camera}`);
  } catch (error) {
    state = { state: "preparing", message: error.message };
  }
  const isDue = media.getAttribute("src") !== root + state.url || (media.error && state.state === "ready");
  if (state.url && isDue) changeSource(media, root + state.url);
  onWait(state.message, state);
  if (state.state === "preparing") setTimeout(attachRecording, 1000, media, lessonApi, onWait, camera);
}

// The copy takes over from the original at the same moment.
function changeSource(media, url) {
  const { currentTime, paused, playbackRate } = media;
  media.src = url;
  if (currentTime) media.currentTime = currentTime;
  media.playbackRate = playbackRate;
  if (!paused) media.play().catch(() => {});
}

notice.querySelector("button").addEventListener("click", () => tell(null));

document.getElementById("language").addEventListener("click", (event) => {
  document.cookie = `mmtba-language=${event.target.value}; path=/; max-age=31536000; samesite=strict`;
  location.reload();
});
