// The service's refusals, in a player's words.

import { say, written } from "./words.js";

const API_NAME = /`([^`]+)`/g;

export class Problem extends Error {
  constructor(status, { code, detail, field, ...members }) {
    super(detail ? forPlayers(code, detail) : say("problems.status", { status }));
    Object.assign(this, { status, code, field, members });
  }
}

/** Whether the service has the game and cannot read it. An outage never gets this far: it is waited out. */
export const isDamage = (error) => error.code === "game_damaged" || error.status >= 500;

/** The service quotes its fields' names for programmers; a player knows them by their labels. */
function forPlayers(code, detail) {
  const names = Array.from(detail.matchAll(API_NAME), ([, name]) => name);
  if (code === "invalid_request" && !names.every(labelOf)) return say("problems.invalid");
  const text = detail.replace(API_NAME, (quoted, name) => (labelOf(name) ? say("problems.field", { label: labelOf(name) }) : quoted));
  return text[0].toUpperCase() + text.slice(1);
}

function labelOf(path) {
  const name = path.split(".").at(-1);
  return written(`options.${name}.label`) ?? written(`problems.fields.${name}`);
}
