// The frames of a replay, fetched a round at a time.

import { useMemo } from "../core/preact.js";
import { useReply } from "../core/requests.js";
import { language } from "../core/words.js";
import { sceneAfter } from "../table/scene.js";

/**
 * The scene after `move`, and the first and last move of its round. A round's last move shows as its end,
 * unless `dealt` asks for the next round as it then lay. `open` says that the round is no secret, and `row` is its
 * score, if it has one.
 */
export function useScene(source, { move, eyes, dealt }) {
  const edition = JSON.stringify([language(), source.edition]);
  const rounds = useMemo(() => [], [edition]);
  const known = () => rounds.find((frames) => frames[0].move < Math.max(move, source.first + 1) && move <= frames.at(-1).move);

  async function fetchRound(signal) {
    const frame = await source.frame(move, signal);
    const number = (move === source.first ? frame : sceneAfter(frame).view).round?.number;
    const frames = number ? await source.frames(number, signal) : [frame];
    rounds.unshift(frames);
    return frames;
  }

  const { reply, error } = useReply((signal) => known() ?? fetchRound(signal), [edition, move]);
  const frames = known() ?? reply;
  if (!frames) return { error };
  const frame = frames.find((each) => each.move === move) ?? (move < frames[0].move ? frames[0] : frames.at(-1));
  // A round's first frame is also the last move of the round before, which shows as that round's end.
  const scene = frame === frames[0] || dealt ? { view: frame } : sceneAfter(frame, frames[0]);
  const undone = !frame.taken_back && frames.some((later) => later.taken_back && later.taken_back <= frame.move && frame.move < later.move);
  const { last_round: row } = frames.at(-1);
  return {
    scene: { ...scene, view: throughEyes(scene.view, eyes) },
    error,
    undone,
    first: frames[0].move + 1,
    last: frames.at(-1).move,
    ready: Boolean(known()) || frame.move === move,
    open: scene.view.seats.every(({ hand }) => hand),
    row: row?.number === scene.view.round?.number ? row : null,
  };
}

const throughEyes = (view, eyes) =>
  eyes === null ? view : { ...view, seats: view.seats.map((player, seat) => (seat === eyes ? player : { ...player, hand: null })) };
