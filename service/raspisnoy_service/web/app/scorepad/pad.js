// A game with real cards: the sheet and the chart above, and the round in play under the thumb.

import { ClubOffer } from "../club/elsewhere.js";
import { randomHex } from "../core/api.js";
import { useObserved } from "../core/observable.js";
import { html, useEffect, useLayoutEffect, useRef, useState } from "../core/preact.js";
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
import { Doubt, useScores } from "../scores/margin.js";
import { Paper } from "../scores/paper.js";
import { GameStandings } from "../scores/standings.js";
import { aimOf, RoundMarks } from "../table/stage.js";
import { TakeBack } from "../table/takeback.js";
import { useAwake } from "./awake.js";
import { Correction } from "./correction.js";
import { entriesOf } from "./entries.js";
import { Keeper } from "./keeper.js";
import { BidKeys } from "./keys.js";
import { Position, project, tallied } from "./position.js";

const roomy = matchMedia("(min-width: 861px) and (min-height: 640px)");

/** The sheet as this browser has it: the service's, and on it the keeper's entries that are under way. */
function useSheet(game, view, schedule) {
  const pad = entriesOf(game.id);
  const { entries, tally: stored } = useObserved(pad);
  useLayoutEffect(() => {
    pad.game = game;
    return () => (pad.game = null);
  }, [game]);
  useEffect(() => void pad.send(), [view.seq]);
  const { position, drafts, counted } = project(view, schedule, entries);
  const { round } = position;
  const taps = round && position.turn === null && stored?.round === round.number ? stored.taps : [];
  const tally = round && tallied(position, taps);
  if (round) drafts[round.number] = { bids: position.bids, taken: tally.taken };
  return { pad, entries, counted, position, drafts, taps, tally };
}

export function Scorepad({ game, view, path }) {
  const { reply: scores, error, stale } = useScores(game, view);
  useAwake(view.status === "running");
  if (!scores) return error ? html`<${Failure} error=${error} />` : html`<${Loading} />`;
  return html`<${Pad} game=${game} view=${view} scores=${scores} stale=${stale} correcting=${whole(path[0])} />`;
}

function Pad({ game, view, scores, stale, correcting }) {
  const sheet = useSheet(game, view, scores.schedule);
  const { round } = sheet.position;
  const names = namesOf(view);
  const keeps = Boolean(game.tokens.host);
  const linkTo = (number, seat) => (keeps ? gameHref(game.id, "scorepad", number) : gameHref(game.id, "scores", number, seat));
  const paper = useRef();
  useEffect(() => {
    const box = paper.current;
    const row = box.querySelector(".playing") ?? [...box.querySelectorAll("tr:has(.line)")].at(-1);
    if (row) box.scrollTop = row.offsetTop + row.offsetHeight * 1.5 - box.clientHeight;
  }, [round?.number, scores.rounds.length]);
  return html`
    <div class="pad-sheet">
      ${scores.rounds.length > 0 && html`<${Chart} scores=${scores} names=${names} height=${roomy.matches ? 220 : Math.max(104, 40 + 14 * names.length)} />`}
      <div ref=${paper} class="pad-paper" tabindex="0" role="group" aria-label=${say("scores.title")}>
        <${Doubt} game=${game} view=${view} scores=${!stale && scores} />
        <${Paper} scores=${scores} names=${names} playing=${round?.number} drafts=${sheet.drafts} linkTo=${linkTo} />
      </div>
    </div>
    ${round
      ? html`
          <section class="pad" data-move=${view.move}>
            <${Heading} game=${game} view=${view} position=${sheet.position} names=${names} />
            <${Players} view=${view} sheet=${sheet} names=${names} keeps=${keeps} />
            ${view.paused
              ? html`<p class="pad-status">${say("table.paused")}</p>`
              : html`<${keeps ? Keeper : Follower} game=${game} view=${view} names=${names} sheet=${sheet} />`}
          </section>
        `
      : html`<${Ending} game=${game} view=${view} keeps=${keeps} unsent=${sheet.entries.length} />`}
    ${correcting && html`<${Correcting} key=${correcting} game=${game} view=${view} scores=${scores} sheet=${sheet} number=${correcting} />`}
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
function Follower({ game, view, names }) {
  const { error, run } = useAction();
  if (view.legal.length === 0) {
    const doing = view.turn === null ? say("scorepad.in_play") : say("commentary.bidding", { name: html`<bdi>${names[view.turn]}</bdi>` });
    return html`<div class="pad-status" role="status"><p>${doing}</p><${TakeBack} game=${game} view=${view} /></div>`;
  }
  const bid = (count) => run(() => game.move(view.legal.find(({ tricks }) => tricks === count)));
  return html`
    <div class="pad-question"><h2>${say("table.your_bid")}</h2></div>
    <${BidKeys} position=${Position.of(view)} rules=${view.rules} question=${say("table.your_bid")} note=${error?.message} onPress=${bid} />
  `;
}

function Ending({ game, view, keeps, unsent }) {
  const number = view.status === "running" ? view.rounds : view.last_round?.number;
  return html`
    <section class="pad-ending">
      <h1 class="unseen">${say("game.tabs.scorepad")}</h1>
      <${Abandoned} view=${view} />
      ${view.status === "running" ? html`<p role="status">${say("scorepad.unsent", { count: unsent })}</p>` : html`<${GameStandings} view=${view} />`}
      <${ClubOffer} view=${view} tokens=${game.tokens} />
      <div class="row">
        <${PlayAgain} game=${game} view=${view} />
        ${keeps && number && html`<a class="button" href=${gameHref(game.id, "scorepad", number)}>${say("scorepad.correct_round", { number })}</a>`}
      </div>
    </section>
  `;
}

function Correcting({ game, view, scores, sheet: { pad, drafts, position, counted }, number }) {
  const lines = scores.rounds[number - 1]?.lines ?? (view.last_round?.number === number ? view.last_round.lines : null);
  const figures = (number !== position.round?.number && drafts[number]) || (lines && { bids: lines.map(({ bid }) => bid), taken: lines.map(({ taken }) => taken) });
  const token = moverToken(game, view);
  if (!figures || !token) return null;
  const written = { bids: figures.bids?.[0] == null ? null : figures.bids, taken: figures.taken };
  function save(mended) {
    const body = { type: "correct", round: number, ...mended };
    return token === game.tokens.host ? pad.add(body, counted) : game.change("POST", "/motions", { token, body, key: randomHex(24) });
  }
  const close = () => location.hash === gameHref(game.id, "scorepad", number) && replace(gameHref(game.id));
  return html`<${Correction} number=${number} round=${scores.schedule[number - 1]} written=${written} names=${namesOf(view)} onSave=${save} onClose=${close} />`;
}
