// Joins a table and plays to the end: node play.js URL GAME_ID INVITE_TOKEN NAME
import { randomBytes, randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { EventSourceParserStream } from "eventsource-parser/stream";
import createClient from "openapi-fetch";
import type { components, paths } from "./raspisnoy.js";

type Schemas = components["schemas"];
const PASSING = [429, 502, 503, 504];

if (process.argv.length !== 6) fail("Usage: node play.js URL GAME_ID INVITE_TOKEN NAME");
const [baseUrl, id, invite, name] = process.argv.slice(2);
const clientOf = (token: string) => createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });
const path = { id };

function fail(why: string): never {
  console.error(why);
  process.exit(1);
}

/** The very same request until it is answered. Its key, or its move's number, makes that safe. */
async function retried<T extends { response: Response }>(send: (signal: AbortSignal) => Promise<T>): Promise<T> {
  for (let attempt = 0; attempt < 12; attempt++) {
    const reply = await send(AbortSignal.timeout(40_000)).catch(() => null);
    if (reply && !PASSING.includes(reply.response.status)) return reply;
    await sleep(1000 * Number(reply?.response.headers.get("retry-after") ?? Math.min(0.1 * 2 ** attempt, 10)));
  }
  fail("The service does not answer.");
}

function accepted<T>({ data, error }: { data?: T; error?: Schemas["Problem"] }): T {
  return data ?? fail(error?.code ? `${error.code}: ${error.detail}` : "This is not a Raspisnoy service.");
}

/** Every event once and in order, however often the connection breaks. */
async function* follow(): AsyncGenerator<Schemas["Event"]> {
  for (let after = 0; ; await sleep(500)) {
    try {
      const reply = await client.GET("/v1/games/{id}/stream", {
        params: { path, query: { after } },
        parseAs: "stream",
      });
      if (reply.response.status === 204) return;
      if (PASSING.includes(reply.response.status)) continue;
      const text = accepted(reply)!.pipeThrough(new TextDecoderStream());
      for await (const message of text.pipeThrough(new EventSourceParserStream())) {
        const event: Schemas["Event"] = JSON.parse(message.data);
        after = event.seq;
        yield event;
      }
    } catch (error) {
      if (!(error instanceof TypeError)) throw error; // fetch reports a lost connection as a TypeError
    }
  }
}

async function takeTurns(): Promise<Schemas["View"]> {
  let view = accepted(await retried((signal) => client.GET("/v1/games/{id}", { params: { path }, signal })));
  while (view.legal.length) {
    const body = view.legal[randomInt(view.legal.length)]; // your strategy goes here
    const made = await retried((signal) => client.POST("/v1/games/{id}/commands", { params: { path }, body, signal }));
    // The timer or the host came first, and the stream will tell.
    if (made.error?.code === "stale_move" || made.error?.code === "game_not_running") break;
    view = accepted(made).view;
  }
  return view;
}

const joining = {
  params: { path, header: { "Idempotency-Key": randomBytes(16).toString("hex") } },
  body: { name, entropy: randomBytes(16).toString("hex") },
};
const { seat, token } = accepted(
  await retried((signal) => clientOf(invite).POST("/v1/games/{id}/seats", { ...joining, signal })),
);
const client = clientOf(token);
let view = await takeTurns();
for await (const event of follow()) {
  console.log(`${event.seq} ${event.type}${event.type === "round_scored" ? ` [${event.points.join(", ")}]` : ""}`);
  if (event.seq > view.seq) view = await takeTurns();
}
console.log(`${view.status}: seat ${seat} has ${view.seats[seat].total}`);
