// A scene is what lies on the table: {view, won, scored}.
//
// The view after a trick's last card has the trick already gathered, and after a round's last card it is the
// next round's. A person needs to see the moment between, so `sceneAfter` puts it back together.

const PLAYS = ["card_played", "joker_declared"];

/** `before` is any earlier view of the same round; it gives the turn-up, which a score row lacks. */
export function sceneAfter(view, before) {
  const { last_move: move, last_trick: won, last_round: scored } = view;
  if (view.taken_back) return { view };
  if (move?.type === "tricks_recorded") return { view: roundsEnd(view), scored };
  if (!PLAYS.includes(move?.type) || !won || view.trick.length > 0) return { view };
  const closed = { ...view, trick: won.plays, turn: null };
  if (view.seats.some((seat) => seat.taken > 0)) return { view: closed, won };

  const turnUp = before?.round?.number === scored.number ? before.round.turn_up : null;
  return { view: roundsEnd(closed, turnUp), won, scored };
}

function roundsEnd(view, turnUp = null) {
  const scored = view.last_round;
  const seats = view.seats.map((seat, index) => {
    const { bid, taken } = scored.lines[index];
    return { ...seat, bid, taken, cards: 0, hand: [] };
  });
  return { ...view, turn: null, seats, round: { ...scored, turn_up: turnUp, phase: "playing" } };
}
