// Calling the joker. The call depends on the trump, the bids, the trick and the hand, so the dialog hides none of them.

import { Phrase, Suit } from "../cards/suits.js";
import { html, useLayoutEffect, useRef, useState } from "../core/preact.js";
import { callName, say } from "../core/words.js";
import { CALLS } from "../rules/options.js";
import { arrowsMoveFocus } from "./hand.js";

/** What a call does at this table and in this round, a sentence at a time. */
function meaning(call, { rules, round: { trump }, trick }) {
  if (trick.length > 0) {
    const asSeven = call === "low" && rules.low_joker === "seven_of_spades";
    return [asSeven ? say("choices.as_seven") : say(`choices.following.${call}`)];
  }
  const trumpable = trump && rules.trump_beats_led_joker && ["high", "take"].includes(call);
  return [
    say(`choices.leading.${call}`),
    call === "high" && trump && rules.joker_void === "top_trump" && say("choices.top_trump"),
    trumpable ? say("choices.wins_unless_trumped") : call === "take" && say("choices.wins"),
  ].filter(Boolean);
}

export function JokerCall({ view, onChoose, onClose }) {
  const dialog = useRef();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current.show();
    const escape = ({ key }) => key === "Escape" && onClose();
    addEventListener("keydown", escape);
    return () => {
      removeEventListener("keydown", escape);
      opener.focus();
    };
  }, []);
  const commands = view.legal.filter(({ type }) => type === "declare_joker");
  const leading = view.trick.length === 0;
  const calls = CALLS.filter((call) => commands.some((command) => command.call === call));
  const [looked, look] = useState(calls[0]);
  // There is room for two short rows. More than that is read one call at a time.
  const tabbed = calls.length > 1 && calls.flatMap((call) => meaning(call, view)).length > 2;
  const tab = (call) => html`<button aria-pressed=${call === looked} onClick=${() => look(call)}>${callName(call)}</button>`;
  const button = (command) => html`
    <button class="button" onClick=${() => onChoose(command)}>
      ${command.suit ? html`<${Suit} suit=${command.suit} />` : leading ? say("choices.play_it") : callName(command.call)}
      ${command.suit && command.suit === view.round.trump && html`<small>${say("choices.trump")}</small>`}
    </button>
  `;
  return html`
    <dialog ref=${dialog} class="joker sheet-over ${leading ? "offer" : "following"}" aria-label=${say("choices.call")} onKeyDown=${arrowsMoveFocus}>
      ${tabbed && html`<div class="joker-tabs" role="group" aria-label=${say("choices.which_call")}>${calls.map(tab)}</div>`}
      ${(tabbed ? [looked] : calls).map(
        (call) => html`
          <div class="joker-call" role="group" aria-label=${callName(call)}>
            <p>${leading && !tabbed && html`<b>${callName(call)}. </b>`}<${Phrase} text=${meaning(call, view).join(" ")} /></p>
            <div>${commands.filter((command) => command.call === call).map(button)}</div>
          </div>
        `,
      )}
    </dialog>
  `;
}
