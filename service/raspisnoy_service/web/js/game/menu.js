// "This table": its seats, links and terms, and the host's controls.

import { Act } from "../parts/confirm.js";
import { Dialog } from "../parts/dialog.js";
import { html } from "../preact.js";
import { say } from "../words.js";
import { Links } from "./links.js";
import { isOver } from "./live.js";
import { Roster } from "./roster.js";
import { Terms } from "./terms.js";

export function TableMenu({ game, view, onClose }) {
  const { host } = game.tokens;
  async function abandon() {
    try {
      await game.ask("POST", "/abandon", { token: host });
    } catch (error) {
      if (error.code !== "game_not_running") throw error;
    }
    await game.refresh();
    onClose();
  }
  const warning = say("The game ends for everybody, with no winner.", "Игра закончится для всех, победителя не будет.");
  return html`
    <${Dialog} title=${say("This table", "Этот стол")} onClose=${onClose}>
      <${Roster} game=${game} view=${view} />
      <${Links} game=${game} view=${view} />
      <${Terms} view=${view} />
      <div class="row spread">
        <a href="#/rules">${say("The rules", "Правила игры")}</a>
        ${host && !isOver(view) && html`<${Act} label=${say("Abandon the game", "Прервать игру")} warning=${warning} act=${abandon} />`}
      </div>
    <//>
  `;
}
