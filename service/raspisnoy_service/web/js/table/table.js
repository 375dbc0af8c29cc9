// The live table.

import { TrickRow } from "../cards/card.js";
import { Phrase } from "../cards/suits.js";
import { isOver } from "../game/live.js";
import { takeBack, takeBackLabel } from "../game/roster.js";
import { useObserved } from "../observable.js";
import { Act } from "../parts/confirm.js";
import { Dialog } from "../parts/dialog.js";
import { Icon } from "../parts/icon.js";
import { html, useEffect, useMemo, useState } from "../preact.js";
import { Margin } from "../scores/margin.js";
import { namesOf, say } from "../words.js";
import { Bids, JokerCall, useBarred } from "./choices.js";
import { moveMade, trickTaken, waitingFor } from "./commentary.js";
import { Finale, RoundSummary } from "./endings.js";
import { Hand, LaidHand } from "./hand.js";
import { Pacer } from "./pacer.js";
import { Stage } from "./stage.js";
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
  const recall = html`
    <button class="felt-button" onClick=${() => setRecalled(view.last_trick)}>
      <${Icon} name="recall" /><span>${say("Last trick", "Прошлая взятка")}</span>
    </button>
  `;
  const ending = scene.summary
    ? html`<${RoundSummary} scene=${scene} onDone=${() => pacer.skip()} />`
    : isOver(view) && !scene.won && html`<${Finale} view=${view} />`;
  return html`
    <${Stage}
      scene=${scene}
      viewer=${viewer}
      due=${current && live.turn_seconds && game.value.due}
      prompt=${byBot ? html`<${Act} label=${takeBackLabel()} act=${() => takeBack(game, live.you)} />` : prompt(view, turn, why)}
      aside=${view.last_trick && recall}
      hand=${ownCards}
      cover=${ending}
      data-move=${view.move}
    >
      ${turn.open && view.round.phase === "bidding" && html`<${Bids} view=${view} onChoose=${turn.send} />`}
      <p class="unseen" role="status">${moveMade(view)}</p>
    <//>
    <${Margin} game=${game} view=${view} />
    ${turn.calling && html`<${JokerCall} view=${view} onChoose=${turn.send} onClose=${turn.cancel} />`}
    ${recalled &&
    html`
      <${Dialog} title=${say("The last trick", "Прошлая взятка")} onClose=${() => setRecalled(null)}>
        <${TrickRow} plays=${recalled.plays} winner=${recalled.winner} names=${namesOf(view)} />
        <p>${trickTaken(recalled, view)}</p>
      <//>
    `}
  `;
}

function prompt(view, turn, why) {
  const objection = turn.error?.message ?? why?.detail;
  if (objection) return html`<p class="objection"><span><${Phrase} text=${objection} /></span></p>`;
  if (view.turn === null || turn.sending) return null;
  if (view.you === null) return html`<p>${waitingFor(view)}<small>${say("You are watching", "Вы зритель")}</small></p>`;
  if (!turn.open) {
    const late = view.last_move?.by === "timeout" && view.last_move.seat === view.you;
    return html`<p>${late ? say("Time ran out, so a move was made for you", "Время вышло, ход сделан за вас") : waitingFor(view)}</p>`;
  }
  if (turn.raised) return html`<p class="yours">${say("Tap again to play it", "Коснитесь ещё раз")}</p>`;
  if (view.round.phase === "bidding") return html`<p class="yours">${say("Your bid", "Ваш заказ")}</p>`;
  return html`<p class="yours">${view.trick.length ? say("Your turn", "Ваш ход") : say("Your lead", "Ваш заход")}</p>`;
}
