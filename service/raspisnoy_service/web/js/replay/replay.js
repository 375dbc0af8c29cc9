// Any move of a game, with all hands open or through one seat's eyes.

import { Avatar } from "../parts/avatar.js";
import { Select } from "../parts/fields.js";
import { IconButton } from "../parts/icon.js";
import { Failure, Loading } from "../parts/notices.js";
import { ShareLink } from "../parts/share.js";
import { html, useEffect, useLayoutEffect, useState } from "../preact.js";
import { absolute, href, replace } from "../route.js";
import { moveMade } from "../table/commentary.js";
import { LaidHand } from "../table/hand.js";
import { Held } from "../table/plate.js";
import { Stage } from "../table/stage.js";
import { watchingToken } from "../wallet.js";
import { namesOf, say, signed } from "../words.js";
import { useScene } from "./frames.js";
import { Proof } from "./proof.js";

const AUTOPLAY_MS = { move: 800, trick: 1700 };
// Browsers limit how often a page may rewrite its address, and a dragged slider would pass that.
const ADDRESS_DELAY_MS = 150;

export function Replay({ game, view: live, move: asked, eyes: askedEyes }) {
  const [wanted, setWanted] = useState(asked ?? 0);
  useLayoutEffect(() => setWanted(asked ?? 0), [asked]);
  const move = Math.min(wanted, live.move);
  const eyes = live.seats[askedEyes] ? askedEyes : null;
  const { scene, error, first, last, ready } = useScene(game, live, move, eyes);
  const [playing, setPlaying] = useState(false);

  const address = (query) => href(["game", game.id, "replay", move], { seat: eyes, ...query });
  const goTo = (target) => setWanted(Math.max(0, Math.min(target, live.move)));
  const steps = {
    previousRound: () => goTo(move > first ? first : first - 1),
    back: () => goTo(move - 1),
    forward: () => goTo(move + 1),
    nextRound: () => goTo(move < last ? last : last + 1),
    start: () => goTo(0),
    end: () => goTo(live.move),
    toggle() {
      if (!playing && move === live.move) goTo(0);
      setPlaying(!playing);
    },
  };
  useKeys(steps);
  useEffect(() => {
    const timer = setTimeout(() => location.hash.includes("/replay") && replace(address()), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [move]);
  useEffect(() => {
    if (!playing || !ready) return;
    if (move === live.move) return setPlaying(false);
    const timer = setTimeout(() => setWanted(move + 1), scene.won ? AUTOPLAY_MS.trick : AUTOPLAY_MS.move);
    return () => clearTimeout(timer);
  }, [playing, ready, move]);

  if (!scene) return error ? html`<${Failure} error=${error} />` : html`<${Loading} />`;
  const { view } = scene;
  const viewer = eyes ?? live.you ?? 0;
  const watchers = [[null, say("All hands open", "Все карты открыты")], ...namesOf(live).map((name, seat) => [seat, name])];
  return html`
    <div class="replay">
      <${Stage}
        scene=${scene}
        viewer=${viewer}
        openHands
        prompt=${html`<p>${moveMade(view)}</p>`}
        hand=${html`<${LaidHand} ...${view.seats[viewer]} trump=${view.round?.trump} />`}
        data-move=${view.move}
      />
      <${Transport} move=${move} moves=${live.move} playing=${playing} steps=${steps} goTo=${goTo} />
    </div>
    <aside class="replay-notes">
      <section class="panel stack">
        <${Failure} error=${error} />
        <${Seats} scene=${scene} />
        <${Select} label=${say("Through whose eyes", "Чьими глазами")} options=${watchers} value=${eyes} onChange=${(seat) => replace(address({ seat }))} />
        ${eyes === null &&
        view.seats.some(({ hand }) => !hand) &&
        html`<p class="quiet">${say("The hands open once this round is scored.", "Карты откроются, когда этот кон будет сыгран.")}</p>`}
        <${ShareLink} label=${say("Link to this move", "Ссылка на этот ход")} link=${absolute(address({ watch: watchingToken(live) }))} />
      </section>
      <${Proof} game=${game} view=${live} />
    </aside>
  `;
}

function useKeys(steps) {
  useLayoutEffect(() => {
    const bound = {
      ArrowLeft: steps.back,
      ArrowRight: steps.forward,
      PageUp: steps.previousRound,
      PageDown: steps.nextRound,
      Home: steps.start,
      End: steps.end,
      " ": steps.toggle,
    };
    function press(event) {
      const busy = event.target.closest(`dialog, select, input[type=text]${event.key === " " ? ", button" : ""}`);
      if (!bound[event.key] || busy || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      bound[event.key]();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}

const Transport = ({ move, moves, playing, steps, goTo }) => html`
  <div class="transport panel">
    <div class="buttons">
      <${IconButton} name="first" label=${say("Back by rounds", "Назад по конам")} onClick=${steps.previousRound} />
      <${IconButton} name="back" label=${say("Previous move", "Предыдущий ход")} onClick=${steps.back} />
      <${IconButton} name=${playing ? "pause" : "play"} class="icon-button primary" label=${playing ? say("Pause", "Пауза") : say("Play", "Смотреть")} onClick=${steps.toggle} />
      <${IconButton} name="forward" label=${say("Next move", "Следующий ход")} onClick=${steps.forward} />
      <${IconButton} name="last" label=${say("Forward by rounds", "Вперёд по конам")} onClick=${steps.nextRound} />
    </div>
    <input type="range" min="0" max=${moves} value=${move} aria-label=${say("Move", "Ход")} onInput=${(event) => goTo(Number(event.target.value))} />
    <span class="count">${move} / ${moves}</span>
  </div>
`;

/** A round's points at its end; otherwise the open hands, for a screen with no room for them on the table. */
function Seats({ scene: { view, scored } }) {
  const names = namesOf(view);
  return html`
    <ul class="replay-seats ${scored ? "scored" : ""}">
      ${view.seats.map((player, seat) => {
        const line = scored?.lines[seat];
        return html`
          <li>
            <${Avatar} seat=${seat} player=${player} />
            <span class="who"><bdi>${names[seat]}</bdi>${line && html`<small>${line.explanation}</small>`}</span>
            ${line
              ? html`<b class=${line.points < 0 ? "loss" : "gain"}>${signed(line.points)}</b>`
              : html`<${Held} cards=${player.cards} hand=${player.hand} trump=${view.round?.trump} />`}
          </li>
        `;
      })}
    </ul>
  `;
}
