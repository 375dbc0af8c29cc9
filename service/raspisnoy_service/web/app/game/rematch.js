// Playing again: the same people, with the tokens that they hold.

import { randomHex, request } from "../core/api.js";
import { html } from "../core/preact.js";
import { useAction } from "../core/requests.js";
import { gameHref, go } from "../core/route.js";
import { keep, keepTokens, kept } from "../core/wallet.js";
import { say } from "../core/words.js";
import { Failure } from "../parts/notices.js";
import { useActions } from "./actions.js";
import { prepareToJoin } from "./admission.js";

export const rematchLabel = ({ tokens }) => say(tokens.seat || tokens.host ? "rematch.play" : "rematch.watch");

/** A shared link opens only its own game. */
export const mayFollow = (game) => !game.token?.startsWith("share_") || Boolean(game.tokens.invite || game.tokens.club) || game.value.view.visibility === "public";

/** Makes the rematch unless somebody has, and goes there to sit down under the same name. */
export async function playAgain(game, view) {
  const id = view.next_game ?? (await game.ask("POST", "/rematch", { key: randomHex(24) })).id;
  if (!kept(id).summary) {
    const { tokens, sitters } = { ...kept(game.id), tokens: game.tokens };
    if (sitters) await seatAgain(id, view, sitters);
    keepTokens(id, { ...tokens, watch: tokens.watch?.startsWith("share_") ? undefined : tokens.watch });
    keep(id, { sitters });
    const name = view.seats[view.you]?.name;
    if (name) prepareToJoin({ ...view, id }, name, tokens.seat);
  }
  go(gameHref(id));
}

/** With real cards the keeper holds the seats' tokens, and writes the names at the head of the new sheet. */
async function seatAgain(id, view, sitters) {
  for (const [seat, token] of sitters.entries()) {
    const { name } = view.seats[seat];
    if (!token || !name) continue;
    await request("POST", `v1/games/${id}/seats`, { token, body: { seat, name }, key: randomHex(24) }).catch((error) => {
      if (error.status !== 409) throw error; // 409: that player was quicker
    });
  }
}

/** The main button of a game's ending, or nothing where this browser can neither make a rematch nor go to one. */
export function PlayAgain({ game, view }) {
  const offered = useActions(game, view).find("POST", "/rematch");
  const { busy, error, run } = useAction();
  if (!offered && !(view.next_game && mayFollow(game))) return null;
  return html`
    ${view.next_game && html`<p class="rematch-offered" role="status">${say("rematch.offered")}</p>`}
    <button class="button primary" aria-busy=${busy} onClick=${() => run(() => playAgain(game, view))}>${rematchLabel(game)}</button>
    <${Failure} error=${error} />
  `;
}
