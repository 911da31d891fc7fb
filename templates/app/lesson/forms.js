// The small forms by the recording and the transcript. What is typed in one outlives a reload.
import { keep, kept, prefix } from "./storage.js";
import { isComposing } from "./typing.js";
import { lineAt, placeOf } from "./watch.js";

const forms = [];

// A box whose text would be missing from the review.
export const unfinishedBox = () => forms.find((form) => form.isDirty())?.form.querySelector("textarea");

export class ToolForm {
  #opener = null;

  // `isDirty` tells whether closing it would lose anything.
  constructor(id, { submit = () => {}, closed = () => {}, isDirty = () => false }) {
    const form = (this.form = document.getElementById(id));
    this.fields = form.elements;
    this.isDirty = () => !form.hidden && isDirty();
    this.key = `${prefix}form:${id}`;
    forms.push(this);
    form.addEventListener("input", () => this.remember());
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      submit();
    });
    form.addEventListener("reset", () => {
      const hadFocus = form.contains(document.activeElement);
      keep(this.key, null);
      form.hidden = true;
      if (hadFocus) this.#returnFocus();
      closed();
    });
    form.addEventListener("keydown", (event) => {
      if (isComposing(event)) return;
      if (event.key === "Escape" && !this.isDirty()) this.close();
      if (event.key !== "Enter" || event.shiftKey || !event.target.matches("textarea")) return;
      event.preventDefault();
      form.requestSubmit();
    });
  }

  get isOpen() {
    return !this.form.hidden;
  }

  open(values = {}) {
    if (!this.form.contains(document.activeElement)) this.#opener = document.activeElement;
    for (const [name, value] of Object.entries(values)) this.fields[name].value = value;
    this.form.hidden = false;
  }

  close() {
    if (this.isOpen) this.form.reset();
  }

  remember() {
    keep(this.key, this.isDirty() ? Object.fromEntries(new FormData(this.form)) : null);
  }

  restore() {
    const values = kept(this.key);
    if (values) this.open(values);
    return Boolean(values);
  }

  // A button would take the next Space for itself, and a line may have been drawn anew meanwhile.
  #returnFocus() {
    document.activeElement.blur();
    if (this.#opener?.matches(".line")) lineAt(placeOf(this.#opener))?.focus({ preventScroll: true });
  }
}
