// Players' names where there may be no room for all of one.

import { html } from "../core/preact.js";

// A name that is cut short still shows about this many letters.
const SEEN = 2;

/** [the start, which may be cut, and the end, which must stay to tell this name from those that start like it]. */
export function splitName(name, names) {
  const letters = [...name];
  const shared = (other) => {
    const first = [...other].findIndex((letter, index) => letter !== letters[index]);
    return first < 0 ? [...other].length : first;
  };
  const alike = Math.max(0, ...names.filter((other) => other !== name).map(shared));
  if (alike <= SEEN) return [name, ""];
  const cut = Math.max(1, Math.min(alike, letters.length - SEEN));
  return [letters.slice(0, cut).join(""), letters.slice(cut).join("")];
}

/** One line. Alexander and Alexandra lose their middles, not their ends. */
export function Name({ names, seat }) {
  const [start, end] = splitName(names[seat], names);
  return html`<bdi class="name" title=${names[seat]}><span>${start}</span>${end && html`<span>${end}</span>`}</bdi>`;
}
