// Calling the joker. The call depends on the trump, the bids, the trick and the hand, so the dialog hides none of them.

import { Suit } from "../cards/suits.js";
import { html, useLayoutEffect, useRef } from "../core/preact.js";
import { callName, say } from "../core/words.js";
import { arrowsMoveFocus } from "./hand.js";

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
  const meaning = (call) => (leading ? say(`choices.leading.${call}`) : say(`choices.following.${call}`));
  const button = (command) => html`
    <button class="button" onClick=${() => onChoose(command)}>
      ${command.suit ? html`<${Suit} suit=${command.suit} />` : callName(command.call)}
      ${command.suit && command.suit === view.round.trump && html`<small>${say("choices.trump")}</small>`}
    </button>
  `;
  return html`
    <dialog ref=${dialog} class="joker sheet-over ${leading ? "offer" : "following"}" aria-label=${say("choices.call")} onKeyDown=${arrowsMoveFocus}>
      ${[...new Set(commands.map(({ call }) => call))].map(
        (call) => html`
          <div class="joker-call" role="group" aria-label=${callName(call)}>
            <p>${leading && html`<b>${callName(call)}. </b>`}${meaning(call)}</p>
            <div>${commands.filter((command) => command.call === call).map(button)}</div>
          </div>
        `,
      )}
    </dialog>
  `;
}
