// Four seats at each match, on bare WebSockets: boardgame.io's own client would spend the cores on
// running the game again. Only the seat whose turn it is parses an update.
const readline = require("node:readline");
const WebSocket = require("ws");

const NAMESPACE = "/tricks,";

async function lobby(port, path, body) {
  const reply = await fetch(`http://127.0.0.1:${port}/games/tricks/${path}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
  if (!reply.ok) throw new Error(`${path} was answered by ${reply.status}`);
  return reply.json();
}

class Seat {
  heard = 0;

  static async taken(port, matchID, playerID) {
    const { playerCredentials } = await lobby(port, `${matchID}/join`, { playerID, playerName: playerID });
    const seat = Object.assign(new Seat(), { matchID, playerID, credentials: playerCredentials });
    seat.socket = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`, {
      perMessageDeflate: false,
    });
    seat.socket.on("message", (data) => seat.receive(data.toString()));
    await new Promise((resolve) => (seat.seated = resolve));
    return seat;
  }

  receive(text) {
    if (text.startsWith(`42${NAMESPACE}["update"`)) this.update(text);
    else if (text.startsWith(`42${NAMESPACE}["sync"`)) this.state = this.payload(text).state;
    else if (text.startsWith(`42${NAMESPACE}["matchData"`)) this.seated();
    else if (text.startsWith("40")) this.emit("sync", this.matchID, this.playerID, this.credentials, 4);
    else if (text.startsWith("0")) this.socket.send(`40${NAMESPACE}`);
    else if (text === "2") this.socket.send("3");
    else throw new Error(`unexpected: ${text}`);
  }

  update(text) {
    const move = Number(/"_stateID":(\d+)/.exec(text)[1]);
    if (move !== ++this.heard) throw new Error(`heard move ${move} for move ${this.heard}`);
    if (move === this.last) this.done();
    else if (text.includes(`"currentPlayer":"${this.playerID}"`)) this.move(this.payload(text));
  }

  move({ G, _stateID }) {
    const { matchID, playerID, credentials } = this;
    const hand = G.hands[playerID];
    const card = hand.find((held) => held[1] === G.trick[0]?.card[1]) ?? hand[0];
    const action = { type: "MAKE_MOVE", payload: { type: "play", args: [card], playerID, credentials } };
    this.emit("update", action, _stateID, matchID, playerID);
  }

  play(moves) {
    this.last = moves;
    if (this.state.ctx.currentPlayer === this.playerID) this.move(this.state);
    return new Promise((resolve) => (this.done = resolve));
  }

  emit(...message) {
    this.socket.send(`42${NAMESPACE}${JSON.stringify(message)}`);
  }

  payload(text) {
    return JSON.parse(text.slice(2 + NAMESPACE.length))[2];
  }
}

async function match(port) {
  const { matchID } = await lobby(port, "create", { numPlayers: 4 });
  const seats = [];
  for (const playerID of "0123") seats.push(await Seat.taken(port, matchID, playerID));
  return seats;
}

async function main() {
  let matches = [];
  for await (const line of readline.createInterface({ input: process.stdin })) {
    const { open, play } = JSON.parse(line);
    if (open) matches = await Promise.all(Array.from({ length: open.games }, () => match(open.port)));
    else if (play) await Promise.all(matches.flat().map((seat) => seat.play(play)));
    else for (const seat of matches.flat()) seat.socket.close();
    console.log(JSON.stringify(matches.map(([seat]) => seat.matchID)));
  }
}

main();
