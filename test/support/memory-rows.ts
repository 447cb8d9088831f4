import { Stream } from 'node:stream';

/** The rows of one table or index, with the methods that dynalite calls on its own. No row is serialized or streamed. */
export class MemoryRows {
  #keys = [];
  #rows = new Map();

  /** `onChange` gets the function that undoes each write. */
  constructor(
    readonly lock,
    readonly onChange,
  ) {}

  /** How many keys sort before this one, or with `isIncluded` up to it. */
  #countUpTo(key, isIncluded = false) {
    let [low, high] = [0, this.#keys.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#keys[middle] < key || (isIncluded && this.#keys[middle] === key)) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  get(key, done) {
    done(null, this.#rows.get(key));
  }

  #set(key, row) {
    if (row && !this.#rows.has(key)) this.#keys.splice(this.#countUpTo(key), 0, key);
    if (row) this.#rows.set(key, row);
    else if (this.#rows.delete(key)) this.#keys.splice(this.#countUpTo(key), 1);
  }

  put(key, row, done) {
    const before = this.#rows.get(key);
    this.onChange(() => this.#set(key, before));
    this.#set(key, row);
    done();
  }

  del(key, done) {
    this.put(key, undefined, done);
  }

  createValueStream({ gt, gte, lt, lte, reverse, limit }) {
    const from = this.#countUpTo(gte ?? gt ?? '', gte === undefined);
    const to = this.#countUpTo(lte ?? lt ?? '\uFFFF', lte !== undefined);
    const keys = this.#keys.slice(from, to);
    const wanted = (reverse ? keys.reverse() : keys).slice(0, limit > 0 ? limit : undefined);
    const rows = wanted.map((key) => this.#rows.get(key));
    const stream = Object.assign(new Stream(), { destroy: () => rows.splice(0) });
    queueMicrotask(() => {
      for (const row of rows) stream.emit('data', row);
      stream.emit('end');
    });
    return stream;
  }
}
