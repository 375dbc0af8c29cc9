// @ts-check
// A client for a Raspisnoy service. index.d.ts describes it.

export { Client } from "./client.js";
export { Alarm, Refusal, Unreachable } from "./errors.js";
