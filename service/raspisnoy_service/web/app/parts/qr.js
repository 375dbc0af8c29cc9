import { encode } from "../../vendor/uqr/index.mjs";
import { html, useMemo } from "../core/preact.js";

// The blank modules that a scanner needs on each side.
const QUIET_ZONE = 4;

export function QrCode({ text, label }) {
  const { size, data } = useMemo(() => encode(text, { ecc: "M", border: QUIET_ZONE }), [text]);
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1Z` : ""))).join("");
  return html`<svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label=${label}><path d=${modules} /></svg>`;
}
