// @ts-check
// What the library throws.

/** @import * as Api from "./index.js" */

/** @implements {Api.Refusal} */
export class Refusal extends Error {
  name = "Refusal";

  /**
   * @param {number} status
   * @param {Api.Json} problem Empty for a reply that was no problem document, such as a proxy's.
   */
  constructor(status, problem) {
    const code = problem.code ?? "unexpected_reply";
    const detail = problem.detail ?? `The reply, with the status ${status}, is not from a Raspisnoy service.`;
    super(`${code}: ${detail}`);
    this.status = status;
    this.code = code;
    this.detail = detail;
    this.problem = problem;
  }
}

export class Unreachable extends Error {
  name = "Unreachable";
}

/** @type {Record<Api.AlarmCode, string>} */
const ALARMS = {
  not_mine: "an act in this seat's name was not signed with its key",
  key: "the log gives this seat another key",
  pledge: "the log gives this seat another pledge or entropy",
  terms: "the log has other terms than this seat agreed to",
  opening: "the game's opening is not the one that this seat checked",
  rewritten: "an event that this seat saw is gone, or has changed",
  motion: "the motion in the log is not the one that was shown",
};

/** @implements {Api.Alarm} */
export class Alarm extends Error {
  name = "Alarm";

  /** @param {Api.Finding} finding */
  constructor({ code, seq }) {
    super(`${code}: ${ALARMS[code]} (event ${seq})`);
    this.code = code;
    this.seq = seq;
  }
}
