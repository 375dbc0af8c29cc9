// A game with real cards: the sheet and the chart above, and the round in play under the thumb.

import { ClubOffer } from "../club/elsewhere.js";
import { randomHex } from "../core/api.js";
import { html, useEffect, useRef, useState } from "../core/preact.js";
import { useAction } from "../core/requests.js";
import { gameHref, replace, whole } from "../core/route.js";
import { cardCount, dotted, figure, namesOf, say } from "../core/words.js";
import { moverToken } from "../game/actions.js";
import { ScannedLink } from "../game/links.js";
import { PlayAgain } from "../game/rematch.js";
import { Dialog } from "../parts/dialog.js";
import { IconButton } from "../parts/icon.js";
import { Name } from "../parts/name.js";
import { Abandoned, Failure, Loading } from "../parts/notices.js";
import { Chart } from "../scores/chart.js";
import { CheckedStandings } from "../scores/checked.js";
import { Doubt, useScores } from "../scores/margin.js";
import { Paper } from "../scores/paper.js";
import { GameStandings } from "../scores/standings.js";
import { aimOf, RoundMarks } from "../table/stage.js";
import { TakeBack } from "../table/takeback.js";
import { useAwake } from "./awake.js";
import { Correction } from "./correction.js";
import { Keeper } from "./keeper.js";
import { keepsScore } from "./kept.js";
import { BidKeys, useSteadyKeys } from "./keys.js";
import { keepPage } from "./offline.js";
import { sheetOf, useKeptSheet } from "./sheet.js";
import { RefusedEntry, unsentNote } from "./unsent.js";

const roomy = matchMedia("(min-width: 861px) and (min-height: 640px)");

export const Scorepad = ({ game, view, path }) => {
  useAwake(view.status === "running");
  return html`<${keepsScore(game, view) ? KeepersPad : FollowersPad} game=${game} view=${view} correcting=${whole(path[0])} />`;
};

function KeepersPad({ game, view, correcting }) {
  const { pad, sheet, offline } = useKeptSheet(game, view);
  useEffect(() => void (offline || keepPage()), [offline]);
  if (!sheet) return pad.value.held ? html`<${Failure} error=${{ message: pad.value.held }} />` : html`<${Loading} />`;
  return html`<${Pad} game=${game} view=${view} pad=${pad} sheet=${sheet} offline=${offline} stale=${sheet.view.seq !== view.seq} correcting=${correcting} />`;
}

function FollowersPad({ game, view, correcting }) {
  const { reply: scores, error, stale } = useScores(game, view);
  if (!scores) return error ? html`<${Failure} error=${error} />` : html`<${Loading} />`;
  return html`<${Pad} game=${game} view=${view} sheet=${sheetOf({ view, scores }, {})} stale=${stale} correcting=${correcting} />`;
}

/** `view` is the service's, and only the keeper has a `pad`. */
function Pad({ game, view, pad, sheet, offline, stale, correcting }) {
  const { scores, position, tally } = sheet;
  const { round } = position;
  const names = namesOf(view);
  const linkTo = (number, seat) => (pad ? gameHref(game.id, "scorepad", number) : gameHref(game.id, "scores", number, seat));
  const paper = useRef();
  useEffect(() => {
    const box = paper.current;
    const row = box.querySelector(".playing") ?? [...box.querySelectorAll("tr:has(.line)")].at(-1);
    if (row) box.scrollTop = row.offsetTop + row.offsetHeight * 1.5 - box.clientHeight;
  }, [round?.number, scores.rounds.length]);
  const inPlay = () => html`
    <section class="pad" data-move=${view.move}>
      <${Heading} game=${game} view=${view} position=${position} names=${names} />
      <${Players} view=${sheet.view} sheet=${sheet} names=${names} keeps=${Boolean(pad)} />
      ${view.paused
        ? html`<p class="pad-status">${say("table.paused")}</p>`
        : html`<${pad ? Keeper : Follower} game=${game} view=${view} names=${names} pad=${pad} sheet=${sheet} offline=${offline} />`}
    </section>
  `;
  return html`
    <div class="pad-sheet">
      ${scores.rounds.length > 0 && html`<${Chart} scores=${scores} names=${names} height=${roomy.matches ? 220 : Math.max(104, 40 + 14 * names.length)} />`}
      <div ref=${paper} class="pad-paper" tabindex="0" role="group" aria-label=${say("scores.title")}>
        <${Doubt} game=${game} view=${view} scores=${!stale && sheet.counted === 0 && scores} />
        <${Paper} scores=${scores} names=${names} playing=${round?.number} drafts=${round && { [round.number]: { bids: position.bids, taken: tally.taken } }} linkTo=${linkTo} />
      </div>
    </div>
    ${sheet.refused ? html`<${RefusedEntry} pad=${pad} sheet=${sheet} />` : round ? inPlay() : html`<${Ending} game=${game} view=${view} pad=${pad} sheet=${sheet} />`}
    ${correcting && !sheet.refused && html`<${Correcting} key=${correcting} game=${game} view=${view} pad=${pad} sheet=${sheet} number=${correcting} />`}
  `;
}

function Heading({ game, view, position: { round, bids, turn }, names }) {
  const [sharing, setSharing] = useState(false);
  const aim = aimOf({ round: { ...round, phase: turn === null ? "playing" : "bidding" }, seats: bids.map((bid) => ({ bid })) });
  const open = view.visibility === "public";
  return html`
    <div class="pad-head">
      <div class="round">
        <h1>${say("table.round", { number: round.number, rounds: view.rounds })}<${RoundMarks} round=${round} /></h1>
        <p>${say("scorepad.deals", { name: html`<bdi>${names[round.dealer]}</bdi>`, cards: html`<b>${cardCount(round.cards)}</b>` })} · ${aim}</p>
      </div>
      ${(open || game.tokens.watch || game.tokens.host) && html`<${IconButton} name="qr" label=${say("scorepad.follow")} onClick=${() => setSharing(true)} />`}
    </div>
    ${sharing &&
    html`
      <${Dialog} title=${say("scorepad.follow")} onClose=${() => setSharing(false)}>
        <${ScannedLink} game=${game} kind="watch" open=${open} label=${say("links.watch")} hint=${say("scorepad.follow_hint")} picture=${say("scorepad.qr")} />
      <//>
    `}
  `;
}

function Players({ view, sheet: { position, tally }, names, keeps }) {
  const asked = position.turn ?? (keeps ? tally.next : null);
  const player = ({ total }, seat) => {
    const [bid, taken] = [position.bids[seat], tally.taken[seat]];
    const spoken = dotted(bid !== null && say("plate.bid", { bid }), taken !== null && say("plate.took", { taken })) || say("scorepad.nothing_yet");
    return html`
      <li class="colour-${seat} ${seat === asked ? "on-turn" : ""}">
        <${Name} names=${names} seat=${seat} />
        <b class=${taken !== null && taken === bid ? "met" : ""} role="img" aria-label=${spoken}>${[bid, taken].filter((count) => count !== null).join("/") || "…"}</b>
        <span class="total"><span class="unseen">${say("plate.total")} </span>${figure(total)}</span>
        ${seat === position.round.dealer && html`<span class="dealer">${say("plate.dealer")}</span>`}
      </li>
    `;
  };
  return html`<ol class="pad-players">${view.seats.map(player)}</ol>`;
}

/** Whoever does not keep the score. A player may enter their own bid. */
function Follower({ game, view, names, sheet }) {
  const steady = useSteadyKeys();
  const { error, run } = useAction();
  if (view.legal.length === 0) {
    const doing = view.turn === null ? say("scorepad.in_play") : say("commentary.bidding", { name: html`<bdi>${names[view.turn]}</bdi>` });
    return html`<div class="pad-status" role="status"><p>${doing}</p><${TakeBack} game=${game} view=${view} /></div>`;
  }
  const bid = (count) => run(() => game.move(view.legal.find(({ tricks }) => tricks === count)));
  return html`
    <div class="pad-question"><h2>${say("table.your_bid")}</h2></div>
    <${BidKeys} position=${sheet.position} rules=${view.rules} question=${say("table.your_bid")} note=${error?.message} onPress=${bid} steady=${steady} />
  `;
}

function Ending({ game, view, pad, sheet }) {
  const { entries, position } = sheet;
  const number = position.sheet.played.length;
  const last = entries.at(-1);
  const sent = !last && view.status !== "running";
  return html`
    <section class="pad-ending">
      <h1 class="unseen">${say("game.tabs.scorepad")}</h1>
      ${sent && html`<${Abandoned} view=${view} />`}
      ${sent ? html`<${CheckedStandings} game=${game} view=${view} />` : html`<${GameStandings} view=${sheet.view} />`}
      ${last && html`<p class="quiet unsent" role="status">${unsentNote(sheet)}</p>`}
      ${sent && html`<${ClubOffer} view=${view} tokens=${game.tokens} />`}
      <div class="row">
        ${sent && html`<${PlayAgain} game=${game} view=${view} />`}
        ${["end", "abandon"].includes(last?.type) && !last.tried && html`<button class="button" onClick=${() => pad.withdraw(last)}>${say("scorepad.play_on")}</button>`}
        ${pad && number > 0 && html`<a class="button" href=${gameHref(game.id, "scorepad", number)}>${say("scorepad.correct_round", { number })}</a>`}
      </div>
    </section>
  `;
}

function Correcting({ game, view, pad, sheet: { scores, position, counted }, number }) {
  const figures = position.sheet.played[number - 1];
  const token = moverToken(game, view);
  if (!figures || !token) return null;
  const written = { bids: figures.bids[0] === null ? null : figures.bids, taken: figures.taken };
  function save(mended) {
    const body = { type: "correct", round: number, ...mended };
    return pad ? pad.add(body, counted) : game.change("POST", "/motions", { token, body, key: randomHex(24) });
  }
  const close = () => location.hash === gameHref(game.id, "scorepad", number) && replace(gameHref(game.id));
  return html`<${Correction} number=${number} round=${scores.schedule[number - 1]} rules=${view.rules} written=${written} names=${namesOf(view)} onSave=${save} onClose=${close} />`;
}
