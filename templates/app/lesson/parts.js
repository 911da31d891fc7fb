// The parts of the page that the server draws.
import { morph } from "./morph.js";
import { on, state } from "./review.js";

const drawn = {};

on("review", () => {
  const { parts, no_corrections } = state.review;
  for (const [name, html] of Object.entries(parts)) {
    if (drawn[name] !== html) morph(document.querySelector(`[data-part="${name}"]`), (drawn[name] = html));
  }
  for (const control of document.querySelectorAll("[data-corrects]")) {
    Object.assign(control, { disabled: Boolean(no_corrections), title: no_corrections ?? "" });
  }
});
