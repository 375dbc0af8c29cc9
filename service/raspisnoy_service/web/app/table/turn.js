// The player's own turn: what has been picked, and sending it.

import { JOKER } from "../cards/suits.js";
import { useEffect, useState } from "../core/preact.js";

// Beyond this many, cards overlap on a phone so much that a tap first raises one and a second plays it.
const EASY_TO_TAP = 5;

let usingKeyboard = false;
addEventListener("keydown", () => (usingKeyboard = true), true);
addEventListener("pointerdown", () => (usingKeyboard = false), true);

/** `legal` is empty while the screen is behind the game. */
export function useTurn(game, view, legal) {
  const [state, setState] = useState({});
  const { raised, barred, calling, sending, error } = state.move === view.move ? state : {};
  const note = (facts) => setState({ move: view.move, ...facts });
  const open = legal.length > 0 && !sending;
  const playable = open && view.round.phase === "playing" ? legal.map(({ card }) => card ?? JOKER) : null;

  async function send(command) {
    note({ sending: true, raised: command.card ?? (command.call && JOKER) });
    try {
      await game.move(command);
      setState((now) => (now.move === view.move && game.value.view.move === view.move ? {} : now));
    } catch (refusal) {
      note({ error: refusal });
    }
  }

  function pick(card, byTouch) {
    if (!playable.includes(card)) note({ barred: card });
    else if (card === JOKER) note({ calling: !calling });
    else if (byTouch && raised !== card && view.seats[view.you].cards > EASY_TO_TAP) note({ raised: card });
    else send(legal.find((command) => command.card === card));
  }

  useEffect(() => {
    const focus = document.activeElement;
    if (open && usingKeyboard && (focus === document.body || focus.closest(".hand"))) {
      document.querySelector(".stage .playable")?.focus();
    }
  }, [open, view.move]);

  return { open, playable, raised, barred, calling: open && calling, sending, error, send, pick, cancel: () => note({}) };
}
