// A game against bots in one tap. Its few choices are folded away, and remembered.

import { request } from "../core/api.js";
import { html } from "../core/preact.js";
import { prefer, preferences } from "../core/preferences.js";
import { useAction } from "../core/requests.js";
import { dotted, say } from "../core/words.js";
import { create } from "../game/admission.js";
import { Fold, Form, Segments } from "../parts/fields.js";
import { CreationFailure, NameField, ownSeat, PlayersField } from "./creating.js";

const LEVELS = ["random", "normal", "expert"];
/** The preset that each length plays by, which is the one of that name in the set-up. */
const LENGTHS = { full: null, short: "short" };

export function AgainstBots() {
  const { players, length, level } = preferences.value;
  const { busy, error, run } = useAction();
  const bots = Array.from({ length: players - 1 }, () => ({ bot: level }));
  async function play() {
    const { presets = [] } = LENGTHS[length] ? await request("GET", `v1/presets?players=${players}`) : {};
    return create({ seats: [ownSeat(), ...bots], rules: presets.find(({ id }) => id === LENGTHS[length])?.rules });
  }
  const lengths = Object.keys(LENGTHS).map((each) => [each, say(`start.lengths.${each}`)]);
  const levels = LEVELS.map((each) => [each, say(`review.levels.${each}`)]);
  return html`
    <${Form} class="against-bots" onSubmit=${() => run(play)}>
      <button class="button primary large" aria-busy=${busy}>${say("start.play")}</button>
      <${CreationFailure} error=${error} />
      <${Fold} title=${dotted(say(`start.bots.${level}`, { count: bots.length }), say(`start.games.${length}`))}>
        <div class="stack">
          <${NameField} />
          <${PlayersField} value=${players} onChange=${(players) => prefer({ players })} />
          <${Segments} label=${say("start.length")} options=${lengths} value=${length} onChange=${(length) => prefer({ length })} />
          <${Segments} label=${say("review.level")} options=${levels} value=${level} onChange=${(level) => prefer({ level })} />
        </div>
      <//>
    <//>
  `;
}
