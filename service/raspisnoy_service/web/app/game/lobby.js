// A table that waits for its players.

import { request } from "../core/api.js";
import { useObserved } from "../core/observable.js";
import { html } from "../core/preact.js";
import { prefer, preferences } from "../core/preferences.js";
import { useReply } from "../core/requests.js";
import { tokensChanged } from "../core/wallet.js";
import { say } from "../core/words.js";
import { NameForm } from "../parts/nameform.js";
import { useActions } from "./actions.js";
import { join, needsName } from "./admission.js";
import { Invitation } from "./links.js";
import { Roster } from "./roster.js";
import { Terms } from "./terms.js";

export function Lobby({ game, view }) {
  useObserved(tokensChanged);
  const { invite, host } = game.tokens;
  const own = useActions(game, view).find("POST", "/seats");
  const { reply: before } = useReply((signal) => previousGame(game, view, signal), [view.previous_game]);
  const seats = view.seats.map((player, seat) => (player.kept && !player.name ? { ...player, name: before?.seats[seat].name } : player));
  const [count, awaited] = ["open", "kept"].map((state) => view.seats.filter((seat) => seat[state]).length);
  const invited = own || ((invite || view.join === "open") && view.you === null && count > 0);
  return html`
    <section class="panel narrow stack">
      <div>
        <h1>${say(view.kept_for_you !== null ? "lobby.kept" : invited ? "lobby.invited" : "lobby.waiting")}</h1>
        <p class="quiet" role="status">${count > 0 ? say("lobby.open", { count }) : say("lobby.awaited", { count: awaited })}</p>
      </div>
      ${invited && html`<${JoinForm} game=${game} view=${view} token=${own?.token ?? (view.join === "open" ? undefined : invite)} />`}
      ${(host || view.you !== null) && count > 0 && html`<${Invitation} game=${game} view=${view} />`}
      <${Roster} game=${game} view=${{ ...view, seats }} brief />
      <${Terms} view=${view} />
    </section>
  `;
}

/** A rematch learns a name only when its player sits down, but its tokens open the game before it. */
const previousGame = (game, { previous_game: id }, signal) => id && request("GET", `v1/games/${id}`, { token: game.token, signal, hasty: true });

function JoinForm({ game, view, token }) {
  function sit(name) {
    prefer({ name });
    return join(game, view, name, token);
  }
  const label = needsName(token) && say("common.your_name");
  return html`<${NameForm} label=${label} action=${say("lobby.take_a_seat")} initial=${preferences.value.name} primary act=${sit} />`;
}
