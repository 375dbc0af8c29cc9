// A value that components can watch.

import { useLayoutEffect, useState } from "./preact.js";

export class Observable {
  #watchers = new Set();

  constructor(value) {
    this.value = value;
  }

  set(value) {
    this.value = value;
    for (const watcher of [...this.#watchers]) watcher(value);
  }

  update(changes) {
    this.set({ ...this.value, ...changes });
  }

  /** Returns the function that stops watching. */
  watch(watcher) {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }
}

export function useObserved(observable) {
  const [, redraw] = useState(observable.value);
  useLayoutEffect(() => {
    redraw(observable.value);
    return observable.watch(redraw);
  }, [observable]);
  return observable.value;
}
