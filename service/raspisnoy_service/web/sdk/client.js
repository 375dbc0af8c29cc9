// @ts-check
// A service, and the ways into its games and clubs.

import { randomHex } from "./bytes.js";
import { Game } from "./game.js";
import { Http, POLL_SECONDS } from "./http.js";
import { Seat } from "./seat.js";
import { creating, newIdentity } from "./signer.js";

/** @import * as Api from "./index.js" */

/** @implements {Api.Client} */
export class Client {
  #http;

  /**
   * @param {string} url
   * @param {Api.ClientOptions} [options]
   */
  constructor(url, { language, patience = 120 } = {}) {
    if (!/^https?:\/\/./i.test(url))
      throw new TypeError(`The service's URL must begin with http:// or https://: ${url}`);
    this.#http = new Http(new URL(url).href.replace(/\/*$/, "/"), { language: () => language, patience });
  }

  /** @type {Api.Client["request"]} */
  request(method, path, options) {
    const key = options?.key ?? (method === "POST" ? randomHex(24) : undefined);
    return this.#http.request(method, path.replace(/^\//, ""), { ...options, key });
  }

  /** @type {Api.Client["create"]} */
  create(terms, { token } = {}) {
    return create(this, "/v1/games", token, terms);
  }

  /** @type {Api.Client["join"]} */
  join(game, token, { keep, ...body } = {}) {
    return Seat.take(new Game(this, game, token), body, keep);
  }

  /** @type {Api.Client["reseat"]} */
  reseat(game, token, seat, { keep } = {}) {
    const identity = newIdentity();
    const asking = { path: "/motions", body: { type: "reseat", seat, key: identity.key }, key: randomHex(24) };
    return new Seat(this, { game, token, identity, asking }, keep).ask();
  }

  /** @type {Api.Client["resume"]} */
  async resume(saved, { keep } = {}) {
    let state = null;
    try {
      state = JSON.parse(saved);
    } catch {
      // The parser's message would quote the text, secrets included.
    }
    if (state?.raspisnoy_seat !== 1) throw new TypeError("This is not the whole text that a seat's save() gave.");
    return new Seat(this, state, keep).ask();
  }

  /** @type {Api.Client["seat"]} */
  async seat(game, token) {
    const { you } = await this.game(game, token).view();
    if (you === null) throw new TypeError("This token holds no seat in the game.");
    return new Seat(this, { game, token, seat: you });
  }

  /** @type {Api.Client["game"]} */
  game(id, token) {
    return new Game(this, id, token);
  }

  /** @type {Api.Client["club"]} */
  club(id, token) {
    return new Club(this, id, token);
  }
}

/** @implements {Api.Club} */
class Club {
  #client;
  #path;

  /**
   * @param {Client} client
   * @param {string} id
   * @param {string} token
   */
  constructor(client, id, token) {
    this.#client = client;
    this.#path = `/v1/clubs/${encodeURIComponent(id)}`;
    this.id = id;
    this.token = token;
  }

  /** @type {Api.Club["request"]} */
  request(method, path, body, options) {
    return this.#client.request(method, this.#path + path, { token: this.token, body, ...options });
  }

  /** @type {Api.Club["create"]} */
  create(terms) {
    return create(this.#client, `${this.#path}/games`, this.token, terms);
  }

  /** @type {Api.Club["feed"]} */
  async *feed(after) {
    for (;;) {
      const from = after ? `&after=${encodeURIComponent(after)}&wait=${POLL_SECONDS}` : "";
      const page = await this.request("GET", `/feed?text=true${from}`);
      yield page;
      after = page.next;
    }
  }
}

/** @type {(client: Client, path: string, token: string | undefined, terms: Api.Terms) => Promise<Api.Created>} */
async function create(client, path, token, terms) {
  const { identities, body } = creating(terms);
  const made = await client.request("POST", path, { token, body });
  const seatOf = (/** @type {string | null} */ token, /** @type {number} */ seat) =>
    token ? new Seat(client, { game: made.id, token, seat, identity: identities[seat] ?? null }) : null;
  const seats = made.seat_tokens.map(seatOf);
  for (const seat of seats) await seat?.view(); // so that what it saves has the opening, if the game has begun
  return { ...made, seats };
}
