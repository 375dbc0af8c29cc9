// "This table": its seats, links and terms, and ways to pause or end the game.

import { AlertSwitch } from "../alerts/offer.js";
import { html } from "../core/preact.js";
import { useReply } from "../core/requests.js";
import { say } from "../core/words.js";
import { Act } from "../parts/confirm.js";
import { Dialog } from "../parts/dialog.js";
import { Fold } from "../parts/fields.js";
import { KeeperControls } from "../scorepad/controls.js";
import { keepsScore } from "../scorepad/kept.js";
import { moverToken, perform, useActions } from "./actions.js";
import { Links, ReplaceLinks } from "./links.js";
import { isOver } from "./live.js";
import { erasures, Roster } from "./roster.js";
import { Terms } from "./terms.js";

/** What this browser's host token may do now. It may do nothing once its maker has left the club. */
function useHostsRights(game, view) {
  const token = game.tokens.host;
  const { reply } = useReply((signal) => token && game.ask("GET", "?actions=true", { token, signal, hasty: true }), [token, view.status]);
  return reply?.rights ?? [];
}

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
  const actions = useActions(game, view, ["host"]);
  function motion(type, label, warning) {
    const action = actions.all("POST", "/motions", { type }).find(({ token }) => token === moverToken(game, view));
    return action && html`<${Act} key=${type} label=${label} warning=${warning} act=${() => perform(game, action).then(onClose)} />`;
  }
  const rights = useHostsRights(game, view);
  const mayAbandon = rights.includes("abandon") && !isOver(view);
  const endings = keepsScore(game, view)
    ? html`<${KeeperControls} game=${game} view=${view} onClose=${onClose} />`
    : [
        motion("end", say("motions.end"), say("motions.end_warning")),
        mayAbandon && html`<${Act} key="abandon" label=${say("game.abandon")} warning=${say("game.abandon_warning")} act=${abandon} />`,
      ];
  const controls = [view.cards === "dealt" && motion("pause", say("motions.pause")), endings];
  const rare = [rights.includes("replace_tokens") && html`<${ReplaceLinks} key="links" game=${game} />`, ...erasures(game, view, rights)].filter(Boolean);
  return html`
    <${Dialog} title=${say("game.menu")} onClose=${onClose}>
      <${Roster} game=${game} view=${view} />
      <div class="row">${controls}<a class="button small" href="#/rules">${say("game.rules")}</a></div>
      <${Terms} view=${view} />
      <${AlertSwitch} view=${view} />
      <${Links} game=${game} view=${view} />
      ${rare.length > 0 && html`<${Fold} title=${say("common.more")}><div class="row">${rare}</div><//>`}
    <//>
  `;
}
