import { tell } from "../core/notices.js";
import { html } from "../core/preact.js";
import { useAction } from "../core/requests.js";
import { say } from "../core/words.js";
import { perform, useActions } from "../game/actions.js";
import { Icon } from "../parts/icon.js";

/** Offers the player's newest move that may still be taken back. */
export function TakeBack({ game, view }) {
  const action = useActions(game, view).find("POST", "/motions", { type: "take_back" });
  const { busy, run } = useAction();
  const ask = () => perform(game, action).catch((error) => tell(error.message));
  return action && html`<button class="take-back" aria-busy=${busy} onClick=${() => run(ask)}><${Icon} name="undo" />${say("table.take_back")}</button>`;
}
