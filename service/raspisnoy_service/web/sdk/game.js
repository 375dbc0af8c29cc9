// @ts-check
// A game as one token sees it.

import { POLL_SECONDS } from "./http.js";

/** @import * as Api from "./index.js" */

/** @type {(view: Api.View) => boolean} */
export const isOver = ({ status }) => status === "finished" || status === "abandoned";

/** @implements {Api.Game} */
export class Game {
  /**
   * @param {Api.Client} client
   * @param {string} id
   * @param {string | null} [token]
   */
  constructor(client, id, token = null) {
    this.client = client;
    this.id = id;
    this.token = token;
  }

  /** @type {Api.Game["request"]} */
  request(method, path, body, options) {
    const address = `/v1/games/${encodeURIComponent(this.id)}${path}`;
    return this.client.request(method, address, { token: this.token, body, ...options });
  }

  /** @returns {Promise<Api.View>} */
  view() {
    return this.request("GET", "?text=true");
  }

  async *views() {
    for (let seq = -1; ; ) {
      const view = await this.view();
      if (view.seq !== seq) yield view;
      if (isOver(view)) return;
      seq = view.seq;
      await this.newsAfter(seq);
    }
  }

  /** @returns {AsyncGenerator<Api.GameEvent>} */
  async *events(after = 0, { follow = false } = {}) {
    const now = await this.view();
    for (let end = isOver(now) ? now.seq : Infinity; follow || after < end; ) {
      const page = await this.request("GET", `/events?text=true&after=${after}&wait=${POLL_SECONDS}`);
      for (const event of page.events) {
        if (event.type === "game_finished" || event.type === "game_abandoned") end = Math.min(end, event.seq);
        yield event;
      }
      after = page.next;
    }
  }

  /**
   * Returns once there is a later event, or after a while.
   * @protected
   * @param {number} seq
   */
  async newsAfter(seq) {
    await this.request("GET", `/events?after=${seq}&limit=1&wait=${POLL_SECONDS}`);
  }
}
