// A hint at the live table, where no other person could mind.

import { html, useState } from "../core/preact.js";
import { useReply } from "../core/requests.js";
import { say } from "../core/words.js";
import { Dialog } from "../parts/dialog.js";
import { Icon } from "../parts/icon.js";
import { Failure, Loading } from "../parts/notices.js";
import { MoveName, Worths } from "./worths.js";

export function Hint({ game, view, turn }) {
  const [askedAt, setAskedAt] = useState(null);
  const allowed = view.practice || view.seats.every(({ person }, seat) => !person || seat === view.you);
  if (!allowed || !turn.open || turn.calling || view.legal.length < 2) return null;
  return html`
    <button class="felt-button" onClick=${() => setAskedAt(view.move)}><${Icon} name="hint" /><span>${say("review.hint")}</span></button>
    ${askedAt === view.move && html`<${Advice} game=${game} onChoose=${turn.send} onClose=${() => setAskedAt(null)} />`}
  `;
}

function Advice({ game, onChoose, onClose }) {
  const { reply, error } = useReply((signal) => game.ask("GET", "/hint", { signal }), []);
  function follow() {
    onClose();
    onChoose(reply.best);
  }
  return html`
    <${Dialog} title=${say("review.hint")} onClose=${onClose}>
      ${error ? html`<${Failure} error=${error} />` : !reply && html`<${Loading} />`}
      ${reply &&
      html`
        <${Worths} options=${reply.options} />
        <button class="button primary" onClick=${follow}><span>${say("review.follow", { move: html`<${MoveName} command=${reply.best} />` })}</span></button>
      `}
    <//>
  `;
}
