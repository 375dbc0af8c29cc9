// @ts-check
// Taking a game, or a round of it, elsewhere: as a transcript, or as a page that replays it.

import { request } from "../core/api.js";
import { html, useRef, useState } from "../core/preact.js";
import { useReply } from "../core/requests.js";
import { roundName, say } from "../core/words.js";
import { Dialog } from "../parts/dialog.js";
import { Segments } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";
import { Failure, Loading } from "../parts/notices.js";
import { copyText, Download } from "../parts/share.js";

/**
 * @typedef {{ round?: number, move?: number }} Part Of a game; `{}` is all that is no secret.
 * @typedef {{ game: any, parts: [Part, unknown][], onClose: () => void }} Taking
 */

/** @param {Part} part */
const queryOf = (part) => new URLSearchParams(Object.entries(part).map(([name, value]) => [name, String(value)]));

/**
 * @param {any} game
 * @param {Part} part
 * @param {AbortSignal} [signal]
 * @returns {Promise<string>}
 */
export const fetchTranscript = async (game, part, signal) =>
  (await game.ask("GET", `/transcript?${queryOf(part)}`, { file: true, signal })).text();

/** @param {{ game: any, live: any, here: import("./viewer.js").Here }} props */
export function TakeAway({ game, live, here: { view, move, open, over } }) {
  const [taking, setTaking] = useState(null);
  const real = live.cards === "real";
  const round = open && (!real || over) ? view.round?.number : null;
  if (!round && !live.last_round) return null;
  const ofRound = round ? [[{ round }, roundName(round)]] : [];
  const soFar = round && !over ? [[{ round, move }, say("takeaway.so_far")]] : [];
  const whole = [{}, say("takeaway.whole_game")];
  const copy = () => setTaking({ Screen: AsText, parts: [...ofRound, ...soFar, whole] });
  const save = () => setTaking({ Screen: AsPage, parts: [whole, ...ofRound] });
  return html`
    ${!real && html`<button class="button" onClick=${copy}>${say("takeaway.copy")}</button>`}
    <button class="button" onClick=${save}>${say("takeaway.save")}</button>
    ${taking && html`<${taking.Screen} game=${game} parts=${taking.parts} onClose=${() => setTaking(null)} />`}
  `;
}

/**
 * The text is fetched first, since a browser allows copying only inside the tap.
 * @param {Taking} props
 */
function AsText({ game, parts, onClose }) {
  const [part, setPart] = useState(parts[0][0]);
  const load = (/** @type {AbortSignal} */ signal) => fetchTranscript(game, part, signal);
  const { reply: text, error, stale } = useReply(load, [part]);
  const [copied, setCopied] = useState(null);
  const field = useRef();
  async function copy() {
    field.current.select(); // if copying fails, the text stays selected
    if (await copyText(text)) setCopied(text);
  }
  return html`
    <${Dialog} title=${say("takeaway.copy")} onClose=${onClose}>
      <${Segments} label=${say("takeaway.what")} options=${parts} value=${part} onChange=${setPart} />
      <${Failure} error=${error} />
      ${!text && !error && html`<${Loading} />`}
      ${
        text &&
        html`
          <label class="field transcript">
            <span class="unseen">${say("takeaway.transcript")}</span>
            <textarea ref=${field} readonly rows="11" value=${text}></textarea>
          </label>
          <button class="button primary" aria-live="polite" disabled=${stale} onClick=${copy}>
            ${copied === text && html`<${Icon} name="check" />`}${say(copied === text ? "common.copied" : "common.copy")}
          </button>
        `
      }
    <//>
  `;
}

/**
 * A page is made from the export, which has no token and nothing of a round in play.
 * @param {Taking} props
 */
function AsPage({ game, parts, onClose }) {
  const [part, setPart] = useState(parts[0][0]);
  async function load() {
    const body = await game.ask("GET", "/export", { file: true });
    return request("POST", `v1/files/page?${queryOf(part)}`, /** @type {any} */ ({ body, file: true }));
  }
  const name = `${["raspisnoy", game.id, part.round].filter(Boolean).join("-")}.html`;
  return html`
    <${Dialog} title=${say("takeaway.save")} onClose=${onClose}>
      <p class="quiet">${say("takeaway.page_offer")}</p>
      <${Segments} label=${say("takeaway.what")} options=${parts} value=${part} onChange=${setPart} />
      <${Download} name=${name} load=${load}>${say("takeaway.download")}<//>
    <//>
  `;
}
