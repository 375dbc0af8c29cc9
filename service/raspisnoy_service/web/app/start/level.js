// How well the bots play.

import { html } from "../core/preact.js";
import { prefer, preferences } from "../core/preferences.js";
import { say } from "../core/words.js";
import { Segments } from "../parts/fields.js";

const LEVELS = ["random", "normal", "expert"];

export const chosenLevel = () => LEVELS.find((level) => level === preferences.value.level) ?? "normal";

export const LevelField = () => html`
  <${Segments} label=${say("review.level")} options=${LEVELS.map((level) => [level, say(`review.levels.${level}`)])} value=${chosenLevel()} onChange=${(level) => prefer({ level })} />
`;
