// The viewer's own cards.

import { Card, CardBack } from "../cards/card.js";
import { sorted } from "../cards/suits.js";
import { html, useRef } from "../core/preact.js";
import { say } from "../core/words.js";

/** A hand only to look at; face down if `hand` is null. */
export function LaidHand({ hand, cards, trump }) {
  const faces = hand
    ? sorted(hand, trump).map((card) => html`<div key=${card} class="slot"><${Card} card=${card} /></div>`)
    : Array.from({ length: cards }, () => html`<div class="slot"><${CardBack} /></div>`);
  return html`<div class="hand">${faces}</div>`;
}

/** `playable` is null off the player's turn. `onPick(card, byTouch)` is called for barred cards too. */
export function Hand({ hand, trump, playable, raised, onPick }) {
  const byTouch = useRef(false);
  const mood = (card) => (!playable ? "" : playable.includes(card) ? "playable" : "barred");
  return html`
    <div
      class="hand"
      role="group"
      aria-label=${say("table.hand")}
      onKeyDown=${(event) => {
        byTouch.current = false;
        arrowsMoveFocus(event);
      }}
      onPointerDown=${(event) => (byTouch.current = event.pointerType === "touch")}
    >
      ${sorted(hand, trump).map(
        (card) => html`
          <div key=${card} class="slot">
            <button
              class="${mood(card)} ${card === raised ? "raised" : ""}"
              data-card=${card}
              aria-disabled=${mood(card) !== "playable"}
              onClick=${() => playable && onPick(card, byTouch.current)}
            >
              <${Card} card=${card} />
            </button>
          </div>
        `,
      )}
    </div>
  `;
}

export function arrowsMoveFocus(event) {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step) return;
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  buttons.at((buttons.indexOf(event.target) + step) % buttons.length).focus();
  event.preventDefault();
}
