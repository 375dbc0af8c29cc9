// Requests to the service. Every request that the page makes is safe to repeat, so one that gets no answer,
// or is told to wait, is sent again until it is answered or its signal aborts.

import { sendSigned } from "../signing/requests.js";
import { send } from "./service.js";

export { randomHex } from "../../sdk/bytes.js";
export { backoff, sleep, within } from "../../sdk/http.js";
export { headersFor, stalled } from "./service.js";

/**
 * The reply as JSON, or as a Blob with `file`. sdk/index.d.ts describes the options.
 * A request that takes a seat, moves, proposes or votes is signed here, whichever screen sends it.
 */
export const request = (method, path, options = {}) => (method === "POST" ? sendSigned(path, options) : send(method, path, options));
