// @ts-check
// Runs in the page. Random entries go through the pad's own queue, while requests and replies get lost.

globalThis.anEvening = async ({ id, token, seed }) => {
  const [{ entriesOf }, { sheetOf }, { faultOf }, { keepTokens }] = await Promise.all(
    ["scorepad/entries", "scorepad/sheet", "scorepad/position", "core/wallet"].map(
      (name) => import(`/static/app/${name}.js`),
    ),
  );
  const below = (count) => {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  };
  window.network ??= window.fetch;
  let outage = null;
  window.fetch = async (...request) => {
    const lost = outage;
    const reply = lost === "request" ? null : await window.network(...request);
    if (lost) throw new TypeError("no network");
    return reply;
  };
  keepTokens(id, { host: token });
  const pad = entriesOf(id);
  await pad.send();
  const sheet = () => sheetOf(pad.value.known, pad.value);
  const { rules, seats } = sheet().view;
  const shared = (cards) =>
    Array.from({ length: cards }, () => below(seats.length)).reduce(
      (all, seat) => all.with(seat, all[seat] + 1),
      seats.map(() => 0),
    );
  for (let over = 0; over < 3; over += !sheet().position.round) {
    const { position, scores } = sheet();
    const {
      round,
      number,
      sheet: { played },
    } = position;
    const roll = below(100);
    if (below(6) === 0) outage = [null, "request", "reply"][below(3)];
    if (played.length > 0 && (roll < 12 || !round)) {
      const at = below(played.length);
      const { cards } = scores.schedule[at];
      const mended = {
        bids: played[at].bids[0] === null ? null : seats.map(() => below(cards + 1)),
        taken: shared(cards),
      };
      if (!faultOf(mended, cards, rules)) pad.add({ type: "correct", round: at + 1, ...mended });
    } else if (roll < 20 && position.lastBidder !== null) {
      pad.add({ type: "undo", round: number, seat: position.lastBidder });
    } else if (roll > 96 && played.length > 1) {
      pad.add({ type: "end", round: number });
    } else if (roll > 92) {
      pad.add({
        type: "amend",
        round: number,
        stake: `${below(3)}.${below(1000)}`,
        dealer: position.lastBidder === null ? below(seats.length) : undefined,
      });
    } else if (position.turn !== null) {
      const bids = [0, 0, ...Array(round.cards + 1).keys()].filter((bid) => !position.barred(rules).has(bid));
      pad.add({ type: "bid", round: number, seat: position.turn, tricks: bids[below(bids.length)] });
    } else {
      pad.add({ type: "tricks", round: number, taken: shared(round.cards) });
    }
    await new Promise((wake) => setTimeout(wake, below(20)));
  }
  const { scores } = sheet();
  outage = null;
  await pad.send();
  return { scores, left: pad.value.entries, refused: pad.value.refused };
};
