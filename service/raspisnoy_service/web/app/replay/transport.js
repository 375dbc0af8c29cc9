// Moving through a replay: keys, buttons, the slider and the list of rounds.

import { html, useLayoutEffect } from "../core/preact.js";
import { useAction } from "../core/requests.js";
import { cardCount, dotted, kindName, say } from "../core/words.js";
import { Select } from "../parts/fields.js";
import { IconButton } from "../parts/icon.js";
import { Failure } from "../parts/notices.js";

// On another layout, such as the Russian, these keys type letters.
const BY_PLACE = { Comma: ",", Period: "." };

export function useKeys(steps) {
  useLayoutEffect(() => {
    const bound = {
      ArrowLeft: steps.back,
      ArrowRight: steps.forward,
      PageUp: steps.previousRound,
      PageDown: steps.nextRound,
      ",": steps.previousSlip,
      ".": steps.nextSlip,
      Home: steps.start,
      End: steps.end,
      " ": steps.toggle,
    };
    function press(event) {
      // A list keeps its other keys, but these two must step by moves right after a round was chosen in it.
      const keepers = ["dialog", "input[type=text]", !event.key.startsWith("Arrow") && "select", event.key === " " && "button"];
      const busy = event.target.closest(keepers.filter(Boolean).join());
      const step = bound[event.key] ?? bound[BY_PLACE[event.code]];
      if (!step || busy || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      step();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}

const slipButton = (name, label, step) =>
  html`<${IconButton} name=${name} class="icon-button to-slip" label=${label} aria-disabled=${!step} onClick=${step} />`;

export const Transport = ({ source: { first, live }, move, playing, steps, goTo, slips }) => html`
  <div class="transport panel">
    <div class="buttons">
      <${IconButton} name="first" label=${say("replay.previous_round")} onClick=${steps.previousRound} />
      <${IconButton} name="back" label=${say("replay.previous_move")} onClick=${steps.back} />
      <${IconButton} name=${playing ? "pause" : "play"} class="icon-button primary" label=${playing ? say("replay.pause") : say("replay.play")} onClick=${steps.toggle} />
      <${IconButton} name="forward" label=${say("replay.next_move")} onClick=${steps.forward} />
      <${IconButton} name="last" label=${say("replay.next_round")} onClick=${steps.nextRound} />
    </div>
    <div class="track">
      ${slips.length > 0 && slipButton("back", say("review.previous"), steps.previousSlip)}
      <div class="slider">
        <div class="marks">${slips.map((slip) => html`<span class=${slip.verdict} style=${{ left: `${(100 * slip.move) / live.move}%` }}></span>`)}</div>
        <input type="range" min=${first} max=${live.move} value=${move} aria-label=${say("replay.move")} onInput=${(event) => goTo(Number(event.target.value))} />
      </div>
      ${slips.length > 0 && slipButton("forward", say("review.next"), steps.nextSlip)}
    </div>
    <span class="count">${move - first} / ${live.move - first}</span>
  </div>
`;

export function RoundPicker({ source, rounds, shown, goTo }) {
  const { error, run } = useAction();
  const { status, last_round: scored } = source.live;
  const isBroken = (number) => status !== "running" && number > (scored?.number ?? 0);
  const options = rounds.map(({ number, kind, cards }) => [number, dotted(`${number}. ${kindName(kind)}, ${cardCount(cards)}`, isBroken(number) && say("replay.unfinished"))]);
  async function open(round) {
    const frames = await source.frames(round);
    goTo(frames[0].move + 1);
  }
  return html`
    <${Select} label=${say("common.round")} options=${options} value=${shown} onChange=${(round) => run(() => open(round))} />
    <${Failure} error=${error} />
  `;
}
