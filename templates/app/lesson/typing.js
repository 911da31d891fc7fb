// Numbers and times as people type them, also with a Chinese input method's full-width characters.
const plain = (text) => text.normalize("NFKC").replace(/[,。]/g, ".").replace(/\s/g, "");

// Each gives null for nothing, and NaN for what cannot be read.
export function readNumber(text) {
  if (!plain(text)) return null;
  return /^(\d+\.?\d*|\.\d+)$/.test(plain(text)) ? Number(plain(text)) : NaN;
}

export function readTime(text) {
  if (!plain(text)) return null;
  const match = plain(text).match(/^(?:(\d+):(?=\d+:))?(?:(\d+):)?(\d+(?:\.\d+)?)s?$/i);
  const [hours, minutes, seconds] = match?.slice(1).map((part) => Number(part ?? 0)) ?? [];
  if (!match || (match[2] && seconds >= 60) || (match[1] && minutes >= 60)) return NaN;
  return 3600 * hours + 60 * minutes + seconds;
}

// As a player shows it: 3:07 or 1:03:07.
export function clock(seconds) {
  const [hour, minute, second] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const two = (part) => String(part).padStart(2, "0");
  return hour ? `${hour}:${two(minute)}:${two(second)}` : `${minute}:${two(second)}`;
}

// 3:07.4
export function fineClock(seconds) {
  const tenths = Math.round(10 * seconds);
  return `${clock(Math.floor(tenths / 10))}.${tenths % 10}`;
}

// Enter and Escape then belong to the input method. Safari ends the composition before the key, and says so by 229.
export const isComposing = (event) => event.isComposing || event.keyCode === 229;

// Without a message it takes the complaint back.
export function complain(input, message) {
  const box = input.closest(".card-head, .actions");
  if (box.nextElementSibling?.matches(".complaint")) box.nextElementSibling.remove();
  input.ariaInvalid = message ? "true" : null;
  if (message) box.after(Object.assign(document.createElement("p"), { className: "complaint", role: "alert", textContent: message }));
}
