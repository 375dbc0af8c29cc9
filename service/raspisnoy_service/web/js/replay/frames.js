// The frames of a replay, fetched a round at a time.

import { useMemo } from "../preact.js";
import { useReply } from "../requests.js";
import { sceneAfter } from "../table/scene.js";
import { language } from "../words.js";

/** The scene after `move`, and the first and last move of its round. */
export function useScene(game, live, move, eyes) {
  // Hands open when their round is scored, and names can be erased; what was fetched before is then out of date.
  const edition = JSON.stringify([eyes, language(), live.status, live.last_round?.number, live.seats.map(({ name }) => name)]);
  const rounds = useMemo(() => [], [edition]);
  const known = () => rounds.find((frames) => frames[0].move < Math.max(move, 1) && move <= frames.at(-1).move);

  async function fetchRound(signal) {
    const seat = eyes === null ? "" : `as_seat=${eyes}`;
    const frame = await game.get(`/replay/${move}?${seat}`, signal);
    const number = sceneAfter(frame).view.round?.number;
    const frames = number ? (await game.get(`/replay?round=${number}&${seat}`, signal)).frames : [frame];
    rounds.unshift(frames);
    return frames;
  }

  const { reply, error } = useReply((signal) => known() ?? fetchRound(signal), [edition, move]);
  const frames = known() ?? reply;
  if (!frames) return { error };
  const frame = frames.find((each) => each.move === move) ?? (move < frames[0].move ? frames[0] : frames.at(-1));
  // A round's first frame is also the last move of the round before, which shows as that round's end.
  const scene = frame === frames[0] ? { view: frame } : sceneAfter(frame, frames[0]);
  return { scene, error, first: frames[0].move + 1, last: frames.at(-1).move, ready: Boolean(known()) || frame.move === move };
}
