// The live table.

import { TrickRow } from "../cards/card.js";
import { Phrase } from "../cards/suits.js";
import { useObserved } from "../core/observable.js";
import { html, useEffect, useMemo, useState } from "../core/preact.js";
import { namesOf, roundName, say } from "../core/words.js";
import { isOver } from "../game/live.js";
import { ReturnToSeat } from "../game/roster.js";
import { Dialog } from "../parts/dialog.js";
import { Icon } from "../parts/icon.js";
import { Hint } from "../review/hint.js";
import { Margin } from "../scores/margin.js";
import { Bids, useBarred } from "./choices.js";
import { moveMade, trickTaken, waitingFor } from "./commentary.js";
import { Finale, RoundSummary } from "./endings.js";
import { Hand, LaidHand } from "./hand.js";
import { JokerCall } from "./joker.js";
import { Pacer } from "./pacer.js";
import { RoundPoints } from "./points.js";
import { Stage } from "./stage.js";
import { TakeBack } from "./takeback.js";
import { useTurn } from "./turn.js";

export function Table({ game, view: live }) {
  const pacer = useMemo(() => new Pacer(game), [game]);
  useEffect(() => {
    pacer.run();
    return () => pacer.stop();
  }, [pacer]);
  const scene = useObserved(pacer);
  const { view } = scene;
  const current = view.move === live.move && !scene.won;
  const byBot = live.you !== null && live.seats[live.you].bot && !isOver(live);
  const turn = useTurn(game, view, current && !byBot ? view.legal : []);
  const why = useBarred(view, Boolean(turn.barred)).find(({ option }) => option === turn.barred);
  const [recalled, setRecalled] = useState(null);

  const viewer = live.you ?? 0;
  const { hand, cards } = view.seats[viewer];
  const trump = view.round?.trump;
  const ownCards =
    live.you === null || !hand
      ? html`<${LaidHand} hand=${null} cards=${cards} />`
      : html`<${Hand} hand=${hand} trump=${trump} playable=${turn.playable} raised=${turn.raised} onPick=${turn.pick} />`;
  const aside = turn.calling
    ? feltButton("close", say("common.cancel"), turn.cancel)
    : [html`<${Hint} game=${game} view=${view} turn=${turn} />`, view.last_trick && feltButton("recall", say("table.last_trick"), () => setRecalled(view))];
  const ending = scene.summary
    ? html`<${RoundSummary} scene=${scene} onDone=${() => pacer.skip()} />`
    : isOver(view) && !scene.won && html`<${Finale} game=${game} view=${view} />`;
  return html`
    <${Stage}
      scene=${scene}
      viewer=${viewer}
      due=${current && live.turn_seconds && game.value.due}
      prompt=${byBot ? html`<${ReturnToSeat} game=${game} seat=${live.you} />` : [prompt(view, turn, why), !turn.calling && !turn.sending && html`<${TakeBack} game=${game} view=${live} />`]}
      aside=${aside}
      hand=${ownCards}
      cover=${ending}
      data-move=${view.move}
    >
      ${turn.open && view.round.phase === "bidding" && html`<${Bids} view=${view} onChoose=${turn.send} />`}
      ${turn.calling && html`<${JokerCall} view=${view} onChoose=${turn.send} onClose=${turn.cancel} />`}
      <p class="unseen" role="status">${moveMade(view)}</p>
    <//>
    <${Margin} game=${game} view=${view} live=${live} />
    ${recalled && html`<${Recall} view=${recalled} onClose=${() => setRecalled(null)} />`}
  `;
}

const feltButton = (icon, label, onClick) =>
  html`<button class="felt-button" onClick=${onClick}><${Icon} name=${icon} /><span>${label}</span></button>`;

/** The last trick, with the round's score if it ended a round. */
function Recall({ view, onClose }) {
  const { last_trick: trick, last_round: scored } = view;
  const endedRound = scored && view.seats.every(({ taken }) => taken === 0);
  return html`
    <${Dialog} title=${say("table.last_trick")} onClose=${onClose}>
      <${TrickRow} plays=${trick.plays} winner=${trick.winner} names=${namesOf(view)} />
      <p>${trickTaken(trick, view)}</p>
      ${endedRound && html`<div><h3>${roundName(scored.number)}</h3><${RoundPoints} view=${view} scored=${scored} /></div>`}
    <//>
  `;
}

function prompt(view, turn, why) {
  const objection = turn.error?.message ?? why?.detail;
  if (objection) return html`<p class="objection"><span><${Phrase} text=${objection} /></span></p>`;
  if (view.turn === null || turn.sending) return null;
  if (view.paused) return html`<p>${say("table.paused")}</p>`;
  if (view.you === null) return html`<p>${waitingFor(view)}<small>${say("table.watching")}</small></p>`;
  if (!turn.open) {
    if (view.getting_ready) return html`<p>${say("review.getting_ready")}</p>`;
    const late = view.last_move?.by === "timeout" && view.last_move.seat === view.you;
    return html`<p>${late ? say("table.timed_out") : waitingFor(view)}</p>`;
  }
  if (turn.calling) return html`<p class="yours">${say("choices.call")}</p>`;
  if (turn.raised) return html`<p class="yours">${say("table.tap_again")}</p>`;
  if (view.round.phase === "bidding") return html`<p class="yours">${say("table.your_bid")}</p>`;
  return html`<p class="yours">${view.trick.length ? say("table.your_turn") : say("table.your_lead")}</p>`;
}
