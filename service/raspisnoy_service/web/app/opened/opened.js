// @ts-check
// "Open a game" at #/open, and the opened game's screens at #/open/file/TAB/…

import { request } from "../core/api.js";
import { useObserved } from "../core/observable.js";
import { html, useMemo } from "../core/preact.js";
import { useReply } from "../core/requests.js";
import { gameHref, OPENED, replace, whole } from "../core/route.js";
import { namesOf, say } from "../core/words.js";
import { HowItEnded } from "../game/ending.js";
import { Frame } from "../parts/frame.js";
import { Icon } from "../parts/icon.js";
import { Failure, Loading, Verdict } from "../parts/notices.js";
import { Luck, Report } from "../proof/report.js";
import { AddressedReplay } from "../replay/replay.js";
import { recordedSource } from "../replay/sources.js";
import { Chart } from "../scores/chart.js";
import { Evidence } from "../scores/evidence.js";
import { Legend, Paper } from "../scores/paper.js";
import { GameStandings } from "../scores/standings.js";
import { Differences, Findings } from "./faults.js";
import { openedFile } from "./handover.js";
import { Intake } from "./intake.js";

/** @typedef {{ game: FileGame, recording: any, source: import("../replay/sources.js").Source, path: string[] }} Tab */

/** Answers what the screens ask of a stored game, by sending the file with each question. */
class FileGame {
  static #opened = 0;
  id = OPENED;
  tokens = {};
  identity = `${OPENED}-${++FileGame.#opened}`;

  /** @param {Blob} file */
  constructor(file) {
    this.file = file;
  }

  /** @param {string} _method @param {string} path @param {object} [options] */
  async ask(_method, path, options) {
    if (path === "/export") return this.file;
    const own = path.replace(/^\/scores\/(\d+)\/(\d+)\??/, "/evidence?round=$1&seat=$2&");
    return this.send(`v1/files${own}`, options);
  }

  /** @param {string} path @param {AbortSignal} [signal] */
  get(path, signal) {
    return this.ask("GET", path, { signal });
  }

  /** @param {string} path @param {object} [options] */
  send(path, options) {
    return request("POST", path, /** @type {any} */ ({ ...options, body: this.file }));
  }
}

const VERIFY = "raspisnoy verify FILE --key KEY --player NAME=KEY --seal SEALS";
const TABS = [
  { name: "replay", Screen: AddressedReplay, layout: "room" },
  { name: "scores", Screen: ScoreTab, layout: "page" },
  { name: "verdict", Screen: VerdictTab, layout: "page" },
];

/** @param {{ path: string[], query: URLSearchParams }} props */
export function OpenGame({ path: [id, ...path], query }) {
  const file = useObserved(openedFile);
  const game = useMemo(() => file && new FileGame(file), [file]);
  if (id !== OPENED || !game) return html`<${Frame} title=${say("opened.title")}><${Intake} /><//>`;
  return html`<${Opened} key=${game.identity} game=${game} path=${path} query=${query} />`;
}

/** @param {{ game: FileGame, path: string[], query: URLSearchParams }} props */
function Opened({ game, path: [asked, ...path], query }) {
  const { reply: recording, error } = useReply((/** @type {AbortSignal} */ signal) => game.get("/replay", signal), []);
  const source = useMemo(() => recording?.start && recordedSource(recording), [recording]);
  if (error) return html`<${Frame} title=${say("opened.title")}><${Intake} file=${game.file} error=${error} /><//>`;
  if (!recording) return html`<${Frame}><${Loading} /><//>`;

  const tabs = source ? TABS : TABS.slice(-1);
  const shown = tabs.find(({ name }) => name === asked) ?? tabs[0];
  const label = (/** @type {{ name: string }} */ { name }) => say(`opened.tabs.${name}`);
  const { findings, differences } = recording;
  const differs = differences.length > 0 && say("opened.differs", { count: differences.length });
  return html`
    <${Frame}
      title=${label(shown)}
      links=${tabs.map((tab) => [gameHref(OPENED, tab.name), label(tab), tab === shown])}
      layout=${shown.layout}
      notice=${shown === TABS[0] && (findings.length > 0 ? say("opened.unsound") : differs)}
      tools=${html`<a class="icon-button" href="#/open" aria-label=${say("opened.another")} title=${say("opened.another")}><${Icon} name="upload" /></a>`}
    >
      <${shown.Screen} game=${game} recording=${recording} source=${source} path=${path} query=${query} />
    <//>
  `;
}

/** With a round and a seat in the `path`, that line's evidence lies open. @param {Tab} props */
function ScoreTab({ game, recording: { scores, findings, differences }, source: { live }, path }) {
  const [round, seat] = path.map((text) => whole(text) ?? -1);
  const names = namesOf(live);
  const linkTo = (/** @type {number[]} */ ...line) => gameHref(OPENED, "scores", ...line);
  const totals = [round - 2, round - 1].map((index) => scores.rounds[index]?.lines[seat]?.total ?? 0);
  return html`
    <h1>${say("scores.title")}</h1>
    <${Findings} findings=${findings} />
    <${Differences} differences=${differences} />
    <div class="score-layout">
      <div class="beside">
        <section class="panel"><${HowItEnded} view=${live} /><${GameStandings} view=${live} /></section>
        ${scores.rounds.length > 1 && html`<section class="panel after-sheet"><${Chart} scores=${scores} names=${names} /></section>`}
      </div>
      <section class="panel flush"><${Paper} scores=${scores} names=${names} linkTo=${linkTo} /><${Legend} /></section>
    </div>
    ${
      scores.rounds[round - 1]?.lines[seat] &&
      html`<${Evidence} key="${round} ${seat}" game=${game} view=${live} round=${round} seat=${seat} totals=${totals} onClose=${() => replace(linkTo())} />`
    }
  `;
}

/** @param {Tab} props */
function VerdictTab({ game, recording: { exported, differences } }) {
  const verify = (/** @type {AbortSignal} */ signal) => exported && game.send("v1/verify", { signal });
  const { reply: report, error } = useReply(verify, []);
  const ofTranscript = html`
    <${Verdict} good><b>${say("opened.lawful")}</b><p>${say("opened.deals_given")}</p><//>
    <${Differences} differences=${differences} />
  `;
  const further = html`<small class="proof">${say("opened.with_keys")}<code>${VERIFY}</code></small>`;
  const ofExport = report ? html`<${Report} report=${report} />${further}` : !error && html`<${Loading} />`;
  return html`
    <section class="panel narrow stack">
      <h1>${say("opened.tabs.verdict")}</h1>
      <${Failure} error=${error} />
      ${exported ? ofExport : ofTranscript}
    </section>
    <${Luck} report=${report} />
  `;
}
