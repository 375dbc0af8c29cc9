// A game's review, fetched a round at a time once it is asked for.

import { useEffect, useState } from "../core/preact.js";
import { language } from "../core/words.js";

// By game and language. It outlives a visit to another tab, since a scored round's review never changes.
const fetched = new Map();

/** `slips` are the moves that were not good, in order: everybody's, or those of the seat `eyes`. */
export function useReview(game, live, eyes) {
  const [, redraw] = useState();
  const [error, setError] = useState(null);
  const key = `${game.id} ${language()}`;
  const asked = [...fetched.keys()].some((each) => each.startsWith(`${game.id} `));
  const rounds = fetched.get(key) ?? [];
  const scored = live.cards === "real" ? 0 : (live.last_round?.number ?? 0);

  useEffect(() => {
    if (!asked || error || rounds.length >= scored) return;
    const controller = new AbortController();
    game.ask("GET", `/review?round=${rounds.length + 1}`, { signal: controller.signal }).then(
      (round) => redraw(fetched.set(key, [...rounds, round]).get(key)),
      (failure) => controller.signal.aborted || setError(failure),
    );
    return () => controller.abort();
  }, [key, asked, error, rounds.length, scored > rounds.length]);

  const moves = rounds.flatMap((round) => round.moves.map((move) => ({ ...move, round: round.round })));
  const slips = moves.filter(({ verdict, seat }) => verdict !== "good" && (eyes === null || seat === eyes));
  function start() {
    setError(null);
    redraw(fetched.set(key, [...rounds]).get(key));
  }
  return { asked, start, error, done: rounds.length, scored, moves, slips };
}
