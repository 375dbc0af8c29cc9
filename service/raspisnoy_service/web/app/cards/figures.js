// The pictures on the court cards and the joker, in a card's box of 100 by 140.
// A court figure is the upper half; the card repeats it upside down.

import { html } from "../core/preact.js";

const face = html`
  <path class="skin" d="M46 46h8v8l-4 3-4-3Z" />
  <ellipse class="skin" cx="50" cy="40" rx="8.5" ry="10" />
  <path class="line" d="M44.3 37.2q2-1.3 4 0m3.4 0q2-1.3 4 0M50 39.5l-.9 3.7h1.6" />
  <path class="eyes" d="M46.4 39.4v.1m7.2-.1v.1" />
  <path class="lips" d="M47.8 45.8q2.2 1.5 4.4 0" />
`;

const king = html`
  <path class="robe" d="M24 70c1-12 9-17 19-19h14c10 2 18 7 19 19Z" />
  <path class="ermine" d="M43 51c-6 1-10 3-13 6l10 13h20l10-13c-3-3-7-5-13-6Z" />
  <path class="eyes" d="M37 57v1.5m4 4v1.5m22-7v1.5m-4 4v1.5" />
  <path class="trim" d="M45 56h10v14H45Z" />
  <path class="grey" d="M41 32c-4 6-5 14-2 19h22c3-5 2-13-2-19Z" />
  ${face}
  <path class="grey" d="M41.5 41c0 10 3 16 8.5 20 5.5-4 8.5-10 8.5-20-2 4-5 3-8.5 3s-6.5 1-8.5-3Z" />
  <path class="line" d="M45 47.5q3-.5 5-2.5 2 2 5 2.5M47.5 51l.8 5m4.2-5-.8 5" />
  <path class="gold" d="m40 33-3-13 7 5 6-8 6 8 7-5-3 13q-10-2.5-20 0Z" />
  <circle class="robe" cx="50" cy="27" r="2" />
`;

const queen = html`
  <path class="ermine" d="M37 40c-3 8-4 13-6 19h38c-2-6-3-11-6-19Z" />
  <path class="robe" d="M50 16c6 6 17 9 17 20 0 4-3 7-8 8H41c-5-1-8-4-8-8 0-11 11-14 17-20Z" />
  <path class="pearls" d="M37.5 38c-2-9 7-11 12.5-16.5C55.5 27 64.5 29 62.5 38" />
  <path class="trim" d="M26 70c1-10 8-15 18-17h12c10 2 17 7 18 17Z" />
  <path class="robe" d="M39 70V55l5-2h12l5 2v15Z" />
  <path class="gold" d="M40 54.5 44 53h12l4 1.5c-1 11-19 11-20 0ZM48 63h4v7h-4Z" />
  ${face}
  <path class="gold" d="M41.3 39c-1-13 18.4-13 17.4 0-2-3-6-4-8.7-6.5-2.7 2.5-6.7 3.5-8.7 6.5Z" />
  <path class="cheeks" d="M44.8 43v.1m10.4-.1v.1" />
`;

const jack = html`
  <path class="trim" d="M25 70c1-11 9-16 19-18h12c10 2 18 7 19 18Z" />
  <path class="robe" d="M39 70V53.5l5-1.5h12l5 1.5V70Z" />
  <path class="braid" d="M44 60h12M44 63.5h12M44 67h12" />
  <path class="brown" d="M41 32c-3 5-4 12-2 15h22c2-3 1-10-2-15Z" />
  ${face}
  <path class="gold" d="m42 49 8 5 8-5 1 5-9 3.5-9-3.5Z" />
  <path class="ermine" d="M56 29c0-7 5-11 13-11-1 7-6 11-13 11Z" />
  <path class="robe" d="M41 31c-2-8 3-12 9-11 5 1 8 5 9 11Z" />
  <path class="gold" d="M39.5 29.5q10.5-3 21 0v5q-10.5-3-21 0Z" />
`;

export const COURTS = { K: king, Q: queen, J: jack };

export const jester = html`
  <g transform="translate(53 80) scale(1.55) translate(-50 -42)">
    <path class="trim" d="m43 50-11 9 9-1 1 9 8-7 8 7 1-9 9 1-11-9Z" />
    <path class="robe" d="m45 50-3 17 8-7 8 7-3-17Z" />
    ${face}
    <path class="cheeks" d="M44.8 43v.1m10.4-.1v.1" />
    <path class="trim" d="M45 33c-2-9 1-17 9-21-1 7 3 13 1 21Z" />
    <path class="robe" d="M41.5 35c-2-5-6-6-11-2 1-13 16-15 19.5-1 3.5-14 18.5-12 19.5 1-5-4-9-3-11 2Z" />
    <path class="gold" d="M41 32.5q9-3.5 18 0v3.5q-9-3.5-18 0Z" />
    ${[[30.5, 35], [69.5, 35], [55, 11], [31, 60], [69, 60], [42, 68], [58, 68]].map(
      ([x, y]) => html`<circle class="gold" cx=${x} cy=${y} r="2.2" />`,
    )}
  </g>
`;
