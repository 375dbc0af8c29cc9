// "This table": its seats, links and terms, and the host's controls.

import { html } from "../core/preact.js";
import { say } from "../core/words.js";
import { Act } from "../parts/confirm.js";
import { Dialog } from "../parts/dialog.js";
import { Links } from "./links.js";
import { isOver } from "./live.js";
import { Roster } from "./roster.js";
import { Terms } from "./terms.js";

export function TableMenu({ game, view, onClose }) {
  const { host } = game.tokens;
  async function abandon() {
    try {
      await game.change("POST", "/abandon", { token: host });
    } catch (error) {
      if (error.code !== "game_not_running") throw error;
    }
    onClose();
  }
  const warning = say("game.abandon_warning");
  return html`
    <${Dialog} title=${say("game.menu")} onClose=${onClose}>
      <${Roster} game=${game} view=${view} />
      <${Links} game=${game} view=${view} />
      <${Terms} view=${view} />
      <div class="row spread">
        <a href="#/rules">${say("game.rules")}</a>
        ${host && !isOver(view) && html`<${Act} label=${say("game.abandon")} warning=${warning} act=${abandon} />`}
      </div>
    <//>
  `;
}
