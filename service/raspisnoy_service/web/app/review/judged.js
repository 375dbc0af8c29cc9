// A game's review, fetched a round at a time once it is asked for.

import { useEffect, useState } from "../core/preact.js";
import { language } from "../core/words.js";

// By game and language. It outlives a visit to another tab, since a scored round's review never changes.
const fetched = new Map();

/** It starts by itself if it is `wanted`. With `first` it is what the user came for, and is brought into sight. */
export function useReview(game, live, { wanted, first }) {
  const [cameFor] = useState(wanted && first);
  const [, redraw] = useState();
  const [error, setError] = useState(null);
  const identity = game.identity ?? game.id;
  const key = `${identity} ${language()}`;
  const asked = wanted || [...fetched.keys()].some((each) => each.startsWith(`${identity} `));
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
  function start() {
    setError(null);
    redraw(fetched.set(key, [...rounds]).get(key));
  }
  return { asked, cameFor, start, error, done: rounds.length, scored, moves };
}
