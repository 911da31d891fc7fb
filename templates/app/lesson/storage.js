// What the browser keeps for this lesson until the server has it. Storage may be full or switched off.
export const lesson = JSON.parse(document.getElementById("lesson-data").textContent);
export const prefix = `mmtba:${lesson.storage}:`;

// False when it could not be kept. null removes it.
export function keep(key, value) {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function kept(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

export function keptKeys(start) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(start));
  } catch {
    return [];
  }
}
