// The frames of a replay, fetched a round at a time.

import { useMemo } from "../core/preact.js";
import { useReply } from "../core/requests.js";
import { language } from "../core/words.js";
import { editionOf } from "../game/live.js";
import { sceneAfter } from "../table/scene.js";

const EVENTS_A_PAGE = 1000;

/** The round in which a game was abandoned, which its view no longer has; else null. */
export function useBrokenRound(game, live) {
  async function load(signal) {
    const { events } = await game.get(`/events?after=${Math.max(0, live.seq - EVENTS_A_PAGE)}`, signal);
    const started = events.findLast(({ type }) => type === "round_started");
    return started && { ...started, number: started.round, phase: "playing" };
  }
  return useReply((signal) => live.status === "abandoned" && load(signal), [live.status]).reply || null;
}

/**
 * The scene after `move`, and the first and last move of its round. A round's last move shows as its end,
 * unless `dealt` asks for the next round as it then lay.
 */
export function useScene(game, live, { move, eyes, dealt, broken }) {
  // Hands open when their round is scored, and names can be erased; what was fetched before is then out of date.
  const edition = JSON.stringify([eyes, language(), editionOf(live), broken?.number, live.seats.map(({ name }) => name)]);
  const rounds = useMemo(() => [], [edition]);
  const known = () => rounds.find((frames) => frames[0].move < Math.max(move, 1) && move <= frames.at(-1).move);

  async function fetchRound(signal) {
    const seat = eyes === null ? "" : `as_seat=${eyes}`;
    const frame = await game.get(`/replay/${move}?${seat}`, signal);
    const number = (sceneAfter(frame).view.round ?? broken)?.number;
    const frames = number ? (await game.ask("GET", `/replay?round=${number}&${seat}`, { signal })).frames : [frame];
    rounds.unshift(frames);
    return frames;
  }

  const { reply, error } = useReply((signal) => known() ?? fetchRound(signal), [edition, move]);
  const frames = known() ?? reply;
  if (!frames) return { error };
  const found = frames.find((each) => each.move === move) ?? (move < frames[0].move ? frames[0] : frames.at(-1));
  const frame = found.status === "abandoned" ? { ...found, round: broken } : found;
  // A round's first frame is also the last move of the round before, which shows as that round's end.
  const scene = found === frames[0] || dealt ? { view: frame } : sceneAfter(frame, frames[0]);
  const undone = !frame.taken_back && frames.some((later) => later.taken_back && later.taken_back <= frame.move && frame.move < later.move);
  return { scene, error, undone, first: frames[0].move + 1, last: frames.at(-1).move, ready: Boolean(known()) || frame.move === move };
}
