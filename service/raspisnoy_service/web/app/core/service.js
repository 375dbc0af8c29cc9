// @ts-check
// The client library's requests, in the page's language and with its refusals in a player's words.

import { Refusal, Unreachable } from "../../sdk/errors.js";
import { Http, isToken } from "../../sdk/http.js";
import { Observable } from "./observable.js";
import { Problem } from "./problem.js";
import { language, say } from "./words.js";

/** How many requests are waiting to be sent again. */
export const stalled = new Observable(0);

const http = new Http("", { language, patience: Infinity, onStall: (change) => stalled.set(stalled.value + change) });

/** @type {Http["headers"]} */
export const headersFor = (token) => http.headers(token);

/** @type {Http["request"]} */
export async function send(method, path, options) {
  try {
    return await http.request(method, path, options);
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof Unreachable)) throw error;
    /** @type {{status?: number, problem?: any}} */
    const { status, problem = {} } = error instanceof Refusal ? error : {};
    const isGarbled = options?.token && !isToken(options.token);
    throw new Problem(status, isGarbled ? { ...problem, detail: say("problems.bad_token") } : problem);
  }
}
