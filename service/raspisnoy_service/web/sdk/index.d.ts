// The library's interface. Replies are the API's own JSON: the types here name the fields that most clients read,
// and the OpenAPI document describes them all.

// biome-ignore lint/suspicious/noExplicitAny: a reply may have any further field
export type Json = Record<string, any>;

export type Command =
  | { type: "bid"; move: number; tricks: number }
  | { type: "play_card"; move: number; card: string }
  | { type: "declare_joker"; move: number; call: string; suit?: string | null }
  | { type: "record_tricks"; move: number; taken: number[] };

export type Proposal = { reason?: string } & (
  | { type: "adjust"; changes: { round: number; seat: number; points: number }[]; reason: string }
  | { type: "take_back"; move: number }
  | { type: "pause" | "end" }
  | { type: "correct"; round: number; bids: number[] | null; taken: number[] }
  | { type: "amend"; stake: string | null; dealer?: number | null }
);

export interface Terms extends Json {
  /** A seat with a name is yours, one with a bot plays by itself, and `{}` is open. */
  seats: { name?: string; bot?: "random" | "normal" | "expert"; member?: string }[];
  rules?: Json;
  stake?: string;
  turn_seconds?: number;
}

export interface SeatView extends Json {
  name: string | null;
  bot: string | null;
  bid: number | null;
  taken: number;
  total: number;
  hand: string[] | null;
}

export interface MotionView extends Json {
  motion: number;
  type: string;
  status: "open" | "carried" | "rejected" | "lapsed";
  waiting_for: number[];
  text: string;
}

export interface View extends Json {
  id: string;
  status: "waiting" | "running" | "finished" | "abandoned";
  seq: number;
  hash: string;
  move: number;
  you: number | null;
  turn: number | null;
  seats: SeatView[];
  rules: Json;
  round: Json | null;
  legal: Command[];
  legal_text: string[] | null;
  motion: MotionView | null;
  result: Json | null;
}

export interface GameEvent extends Json {
  type: string;
  seq: number;
  hash: string;
  text?: string;
}

export interface MoveMade extends Json {
  move: number;
  seq: number;
  hash: string;
  view: View;
}

export interface ClubFeed extends Json {
  items: { game: string; events: GameEvent[]; view: View }[];
  next: string;
}

export interface Created {
  id: string;
  host_token: string;
  invite_token: string;
  watch_token: string;
  /** By seat: each that has a name. */
  seats: (Seat | null)[];
}

export interface ClientOptions {
  /** Of the service's sentences, such as "ru". */
  language?: string;
  /** For how many seconds a request that fails is sent again. The default is 120. */
  patience?: number;
}

export interface RequestOptions {
  token?: string | null;
  /** A Blob, or anything that JSON can hold. */
  body?: unknown;
  /** The `Idempotency-Key`. By default each POST gets a random one. */
  key?: string;
  signal?: AbortSignal | null;
  /** Gives the reply as a Blob. */
  file?: boolean;
  /** Does not send it again. */
  once?: boolean;
  /** For a request that the service answers at once, so that a short silence means a dead connection. */
  hasty?: boolean;
}

/** Stores what `save` gives. It is called, and awaited, whenever that changes. */
export type Keep = (saved: string) => unknown;

export class Client {
  constructor(url: string, options?: ClientOptions);
  /** Any request, retried and not signed. The path begins with `/v1`. */
  request(method: string, path: string, options?: RequestOptions): Promise<Json[string]>;
  /** `token` is a creation key, if the service asks for one. */
  create(terms: Terms, options?: { token?: string }): Promise<Created>;
  /** Takes a seat with the invitation, a member's token, or null at an open table. A member gives no name. */
  join(game: string, token: string | null, options?: { name?: string; seat?: number; keep?: Keep }): Promise<Seat>;
  /** Asks the table for a lost seat, with a new key. The seat's first `view` waits for the vote. */
  reseat(game: string, token: string, seat: number, options?: { keep?: Keep }): Promise<Seat>;
  resume(saved: string, options?: { keep?: Keep }): Promise<Seat>;
  /** A seat that was taken without this library. It has no key, so it signs nothing. */
  seat(game: string, token: string): Promise<Seat>;
  /** For a watcher or the host. */
  game(id: string, token?: string | null): Game;
  club(id: string, token: string): Club;
}

export interface Game {
  readonly id: string;
  readonly token: string | null;
  /** Any request under the game's path, retried and not signed. */
  request(method: string, path: string, body?: unknown, options?: RequestOptions): Promise<Json[string]>;
  view(): Promise<View>;
  /** The view now and after each change, until the game is over. */
  views(): AsyncGenerator<View>;
  /** Every event after that `seq`, once and in order, until the game is over; with `follow`, for ever. */
  events(after?: number, options?: { follow?: boolean }): AsyncGenerator<GameEvent>;
}

/** Reading a view checks the log, and throws an `Alarm` when that finds something new. */
export interface Seat extends Game {
  readonly number: number;
  /** The public key, for `raspisnoy verify --player`. */
  readonly key: string | null;
  readonly alarms: Finding[];
  keep?: Keep;
  /** The view each time this seat is to move, until the game is over. It takes the seat back from a bot. */
  turns(): AsyncGenerator<View>;
  play(command: Command): Promise<MoveMade>;
  propose(proposal: Proposal): Promise<MotionView>;
  /** The vote covers the motion as given or, for a number, as the last view showed it. */
  vote(motion: number | MotionView, agree: boolean): Promise<MotionView>;
  /** Makes the rematch unless somebody has, and sits down in it with the same key. */
  rematch(options?: { name?: string; keep?: Keep }): Promise<Seat>;
  /** All that the seat needs, secrets included. */
  save(): string;
}

export interface Club {
  readonly id: string;
  readonly token: string;
  /** Any request under the club's path. */
  request(method: string, path: string, body?: unknown, options?: RequestOptions): Promise<Json[string]>;
  create(terms: Terms): Promise<Created>;
  /** The feed's pages, for ever. Store a page's `next` once you have acted on it, and start from that. */
  feed(after?: string | null): AsyncGenerator<ClubFeed>;
}

/** The service said no. */
export class Refusal extends Error {
  constructor(status: number, problem: Json);
  readonly status: number;
  readonly code: string;
  readonly detail: string;
  /** The whole problem document, with fields such as `legal`. */
  readonly problem: Json;
}

/** No answer came. The request may have taken effect. */
export class Unreachable extends Error {}

export type AlarmCode = "not_mine" | "key" | "pledge" | "terms" | "opening" | "rewritten" | "motion";

export interface Finding {
  code: AlarmCode;
  seq: number;
}

/** The log contradicts what this seat did or saw. */
export class Alarm extends Error implements Finding {
  constructor(finding: Finding);
  readonly code: AlarmCode;
  readonly seq: number;
}
