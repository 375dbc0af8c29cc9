// boardgame.io on bgio-postgres, with a plain trick-taking game: four players, 36 cards, hidden hands.
const { Server } = require("boardgame.io/server");
const { INVALID_MOVE } = require("boardgame.io/core");
const { PostgresStore } = require("bgio-postgres");

const RANKS = "6789TJQKA";
const DECK = [..."SHDC"].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

function deal(random) {
  const deck = random.Shuffle(DECK);
  return [0, 1, 2, 3].map((seat) => deck.slice(seat * 9, seat * 9 + 9));
}

function play({ G, playerID, random }, card) {
  const seat = Number(playerID);
  const hand = G.hands[seat];
  const led = (G.trick[0]?.card ?? card)[1];
  if (!hand.includes(card) || (card[1] !== led && hand.some((held) => held[1] === led))) return INVALID_MOVE;
  hand.splice(hand.indexOf(card), 1);
  G.trick.push({ seat, card });
  G.next = (seat + 1) % 4;
  if (G.trick.length < 4) return;
  const strength = ({ card }) => (card[1] === led ? RANKS.indexOf(card[0]) : -1);
  G.next = G.trick.reduce((best, other) => (strength(other) > strength(best) ? other : best)).seat;
  G.taken[G.next] += 1;
  G.trick = [];
  if (hand.length === 0) G.hands = deal(random);
}

const tricks = {
  name: "tricks",
  disableUndo: true, // or every move would store copies of the state
  setup: ({ random }) => ({ hands: deal(random), trick: [], taken: [0, 0, 0, 0], next: 0 }),
  playerView: ({ G, playerID }) => ({
    ...G,
    hands: G.hands.map((hand, seat) => (String(seat) === playerID ? hand : hand.length)),
  }),
  moves: { play },
  turn: { maxMoves: 1, order: { first: () => 0, next: ({ G }) => G.next } },
};

const { port, pool, database } = JSON.parse(process.env.BOARDGAME);
const db = new PostgresStore({
  host: database.host,
  port: database.port,
  database: database.dbname,
  username: database.user,
  password: database.password,
  logging: false,
  pool: { min: pool, max: pool },
});

// `run` hands its `port` to Node's `listen`, which is the only way to name a host.
Server({ games: [tricks], db, origins: false }).run({ port: { host: "127.0.0.1", port } });
