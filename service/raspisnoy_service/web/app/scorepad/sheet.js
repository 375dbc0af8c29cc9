// @ts-check
// The sheet as this browser has it: the service's, and on it the keeper's entries that are under way.

import { stalled } from "../core/api.js";
import { useObserved } from "../core/observable.js";
import { useEffect, useLayoutEffect } from "../core/preact.js";
import { entriesOf } from "./entries.js";
import { project, tallied } from "./position.js";
import { withUnsent } from "./totals.js";

/** @typedef {ReturnType<typeof sheetOf>} Sheet */

/**
 * @param {import("./kept.js").Known} known
 * @param {any} queue The value of the keeper's entries.
 */
export function sheetOf(known, { entries = [], tally: stored, refused: last, held }) {
  const refused = last && last.key === entries[0]?.key ? last.reason : null;
  const { position, counted } = project(known.view, known.scores, refused ? [] : entries);
  const { round } = position;
  const taps = round && position.turn === null && stored?.round === round.number ? stored.taps : [];
  const { view, scores } = counted > 0 ? withUnsent(known, position.sheet) : known;
  return { view, scores, position, taps, tally: round && tallied(position, taps), entries, counted, refused, held };
}

/**
 * For the screen of whoever keeps the score. `sheet` is null until the service has answered once.
 * @type {(game: any, view: any) => { pad: any, sheet: Sheet | null, offline: boolean }}
 */
export function useKeptSheet(game, view) {
  const pad = entriesOf(game.id);
  const queue = useObserved(pad);
  const offline = useObserved(stalled) > 0;
  useLayoutEffect(() => {
    pad.game = game;
    return () => (pad.game = null);
  }, [game]);
  useEffect(() => void pad.send(), [view.seq]);
  // This keeps a request waiting, and so `offline` true, until the network is back.
  useEffect(() => void (offline && game.refresh()), [offline]);
  return { pad, sheet: queue.known && sheetOf(queue.known, queue), offline };
}
