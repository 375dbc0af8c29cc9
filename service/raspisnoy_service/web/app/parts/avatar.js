import { html } from "../core/preact.js";
import { Icon } from "./icon.js";

/** A seat's mark, in the colour that the seat has everywhere. */
export function Avatar({ seat, player, otherwise = seat + 1 }) {
  const initial = player.name?.match(/[\p{L}\p{N}]/u)?.[0].toUpperCase() ?? otherwise;
  const mark = player.open || player.bot ? html`<${Icon} name=${player.open ? "plus" : "bot"} />` : initial;
  return html`<span class="avatar colour-${seat} ${player.open ? "open" : ""}" aria-hidden="true">${mark}</span>`;
}
