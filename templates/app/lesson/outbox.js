// Edits that the server does not have yet, in the order they were made. A batch is saved whole or not at all.
import { keep, kept, keptKeys, prefix } from "./storage.js";

export const thing = ({ field, key }) => `${field}:${key}`;
const sameOne = (some, others) => some.length === 1 && others.length === 1 && thing(some[0]) === thing(others[0]);

function overlap(batch, other) {
  const things = new Set(batch.edits.map(thing));
  return other.edits.some((edit) => things.has(thing(edit)));
}

export class Outbox {
  batches = [];
  latest = new Map();
  isKept = true;
  #key = `${prefix}outbox:${crypto.randomUUID()}`;

  // Each tab holds a lock on its own outbox, and takes over another's once that tab has gone.
  constructor(onAdopted) {
    navigator.locks.request(this.#key, () => new Promise(() => {}));
    for (const key of keptKeys(`${prefix}outbox:`)) {
      navigator.locks.request(key, () => {
        this.batches.unshift(...(kept(key) ?? []).map(({ edits }) => ({ edits, sent: true })));
        this.#changed();
        if (this.isKept) keep(key, null);
        onAdopted();
      });
    }
  }

  add(edits) {
    const last = this.batches.findLast((batch) => overlap(batch, { edits }));
    // One that was sent may have been stored although no reply came, so it must be sent again as it was.
    if (last && !last.sent && sameOne(last.edits, edits)) {
      last.edits = [{ ...last.edits[0], value: edits[0].value }];
      last.held = false;
    } else this.batches.push({ edits });
    this.#changed();
  }

  // A batch waits for those before it that are about the same thing.
  isReady(batch) {
    const index = this.batches.indexOf(batch);
    return index >= 0 && !batch.held && !this.batches.slice(0, index).some((other) => overlap(other, batch));
  }

  // The server refused it. It stays until the trainer decides, with whatever she has typed since.
  hold(batch, trouble) {
    Object.assign(batch, { trouble, held: true, sent: false });
    for (const later of this.#following(batch).filter(({ edits }) => sameOne(edits, batch.edits))) {
      batch.edits = [{ ...batch.edits[0], value: later.edits[0].value }];
      batch.held = false;
      this.remove(later);
    }
  }

  release(batch, beforeOf) {
    Object.assign(batch, { trouble: null, held: false });
    batch.edits = batch.edits.map((edit) => ({ ...edit, before: beforeOf(edit) }));
    this.#changed();
  }

  discard(batch) {
    for (const each of [...this.#following(batch), batch]) this.remove(each);
  }

  remove(batch) {
    this.batches = this.batches.filter((each) => each !== batch);
    this.#changed();
  }

  #following(batch) {
    return this.batches.slice(this.batches.indexOf(batch) + 1).filter((other) => overlap(batch, other));
  }

  #changed() {
    this.latest = new Map(this.batches.flatMap(({ edits }) => edits.map((edit) => [thing(edit), edit])));
    this.isKept = keep(this.#key, this.batches.length ? this.batches.map(({ edits }) => ({ edits })) : null);
  }
}
