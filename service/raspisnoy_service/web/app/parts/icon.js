import { html } from "../core/preact.js";

const STROKES = {
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6",
  people: "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7ZM2.5 20a6.5 6.5 0 0 1 13 0M16 4.3a3.5 3.5 0 0 1 0 6.4M18 14.3a6.5 6.5 0 0 1 3.5 5.7",
  close: "M6 6l12 12M18 6 6 18",
  check: "m5 12.5 4.5 4.5L19 7.5",
  alert: "M12 6v8m0 4v.01",
  link: "M10 14a4 4 0 0 0 5.7 0l3-3A4 4 0 0 0 13 5.3l-1 1M14 10a4 4 0 0 0-5.7 0l-3 3a4 4 0 0 0 5.7 5.7l1-1",
  download: "M12 4v11m-5-5 5 5 5-5M5 20h14",
  upload: "M12 16V5m-5 5 5-5 5 5M5 20h14",
  recall: "M11 4h8a1 1 0 0 1 1 1v12a1 1 0 0 1-1 1h-8a1 1 0 0 1-1-1V5a1 1 0 0 1 1-1ZM7 6.5 3.5 7.8l4.3 12.7L12 19",
  undo: "M4 5v5h5M4.5 10A8 8 0 1 1 5 16",
  pencil: "m4 20 1-4.5L16.5 4 20 7.5 8.5 19ZM14 6.5 17.5 10",
  qr: "M4 4h6v6H4ZM14 4h6v6h-6ZM4 14h6v6H4ZM14 14h2v2m4-2v.01M14 20h2m4-2v2",
  play: "M8 5v14l11-7Z",
  pause: "M8 5v14M16 5v14",
  back: "m15 5-7 7 7 7",
  forward: "m9 5 7 7-7 7",
  up: "m6 15 6-6 6 6",
  down: "m6 9 6 6 6-6",
  first: "m17 5-7 7 7 7M6 5v14",
  last: "m7 5 7 7-7 7M18 5v14",
  bot: "M7 8h10a3 3 0 0 1 3 3v5a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-5a3 3 0 0 1 3-3ZM12 8V4M9 13v1m6-1v1",
  hint: "M9 17v-1c0-2-3-3-3-7a6 6 0 0 1 12 0c0 4-3 5-3 7v1ZM10 21h4",
  crown: "M5 18 3 7l5 4 4-6 4 6 5-4-2 11Z",
  plus: "M12 5v14M5 12h14",
  book: "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2Zm0 0v13",
  sheet: "M5 4h14v16H5ZM5 9h14M5 14.5h14M10 4v16",
};

export const Icon = ({ name }) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${STROKES[name]} /></svg>`;

export const IconButton = ({ name, label, ...rest }) =>
  html`<button type="button" class="icon-button" aria-label=${label} title=${label} ...${rest}><${Icon} name=${name} /></button>`;
