// Moving through a replay: keys, buttons, the slider and the list of rounds.

import { Select } from "../parts/fields.js";
import { IconButton } from "../parts/icon.js";
import { Failure } from "../parts/notices.js";
import { html, useLayoutEffect } from "../preact.js";
import { useAction } from "../requests.js";
import { useScores } from "../scores/margin.js";
import { cardCount, kindName, say } from "../words.js";

export function useKeys(steps) {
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

export const Transport = ({ move, moves, playing, steps, goTo }) => html`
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

export function RoundPicker({ game, live, shown, goTo }) {
  const { reply: scores } = useScores(game, live);
  const { error, run } = useAction();
  const begun = scores?.schedule.slice(0, live.round?.number ?? scores.rounds.length) ?? [];
  const options = begun.map(({ kind, cards }, index) => [index + 1, `${index + 1}. ${kindName(kind)}, ${cardCount(cards)}`]);
  async function open(round) {
    const { frames } = await game.get(`/replay?round=${round}`);
    goTo(frames[0].move + 1);
  }
  return html`
    <${Select} label=${say("Round", "Кон")} options=${options} value=${shown} onChange=${(round) => run(() => open(round))} />
    <${Failure} error=${error} />
  `;
}
