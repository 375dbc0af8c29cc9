// @ts-check
// Any move of a game, with all hands open or through one seat's eyes. A stored game, an opened file and a saved page
// all show this. A saved page bundles whatever it imports, so nothing here may reach for the network or the wallet.

import { html, useEffect, useLayoutEffect, useRef, useState } from "../core/preact.js";
import { useReply } from "../core/requests.js";
import { namesOf, roundName, say } from "../core/words.js";
import { Select } from "../parts/fields.js";
import { Abandoned, Failure, Loading } from "../parts/notices.js";
import { Remark, Review } from "../review/review.js";
import { moveMade } from "../table/commentary.js";
import { LaidHand } from "../table/hand.js";
import { RoundPoints } from "../table/points.js";
import { sceneAfter } from "../table/scene.js";
import { Stage } from "../table/stage.js";
import { useScene } from "./frames.js";
import { RoundPicker, Transport, useKeys } from "./transport.js";

const AUTOPLAY_MS = { move: 800, trick: 1700 };
// Browsers limit how often a page may rewrite its address, and a dragged slider would pass that.
const ADDRESS_DELAY_MS = 150;

/**
 * @typedef {{ move: number | null, eyes: number | null }} Place
 * @typedef {Place & { view: any, viewer: number, open: boolean, over: boolean, row: any }} Here
 *   What is shown. `over` says that its round has just ended, and `row` is that round's score, if it has one.
 * @typedef {{ move: number, seat: number, verdict: string }} Judged
 */

/**
 * @param {object} props
 * @param {import("./sources.js").Source} props.source
 * @param {Place} props.asked The place that the address names.
 * @param {(place: Place) => void} [props.onPlace] Told of the place shown, a moment later.
 * @param {{ asked: boolean, moves: Judged[] }} [props.review] From `useReview`.
 * @param {(here: Here) => unknown} [props.tools] What can be done from the move shown.
 * @param {unknown} [props.children] More panels, which are shown even if no frame can be.
 */
export function Viewer({ source, asked, onPlace, review, tools, children }) {
  const { live } = source;
  const { move, eyes, setWanted, setEyes } = usePlace(source, asked, onPlace, review?.asked);
  // A round without a move has no frame of its own: it is the other face of the last move before it.
  const [dealtAt, setDealtAt] = useState(null);
  const dealt = dealtAt === move;
  const { scene, error, undone, first, last, ready, open, row } = /** @type {any} */ (
    useScene(source, { move, eyes, dealt })
  );
  const rounds = useReply(source.rounds, [source.edition]).reply ?? [];
  const [playing, setPlaying] = useState(false);
  const table = useRef();

  const endsOnDeal = sceneAfter(live).scored && rounds.at(-1)?.number > live.last_round.number;
  /** @param {number} target */
  function goTo(target) {
    setWanted(Math.max(source.first, Math.min(target, live.move)));
    setDealtAt(target > live.move && endsOnDeal ? live.move : null);
  }
  /** On a phone the notes lie below the table, which is then out of sight. @param {number} target */
  function show(target) {
    goTo(target);
    table.current.scrollIntoView({ block: "nearest" });
  }
  // Through one seat's eyes, another's options would give its hand away.
  const judgements = (review?.moves ?? []).filter(({ seat }) => eyes === null || seat === eyes);
  const slips = judgements.filter(({ verdict }) => verdict !== "good");
  const toSlip = (/** @type {Judged | undefined} */ slip) => slip && (() => goTo(slip.move));
  const steps = {
    previousSlip: toSlip(slips.findLast((slip) => slip.move < move)),
    nextSlip: toSlip(slips.find((slip) => slip.move > move)),
    previousRound: () => goTo(move > first ? first : first - 1),
    back: () => goTo(move - 1),
    forward: () => goTo(move + 1),
    nextRound: () => goTo(move < last ? last : last + 1),
    start: () => goTo(0),
    end: () => goTo(live.move),
    toggle() {
      if (!playing && move === live.move) goTo(0);
      setPlaying(!playing);
    },
  };
  useKeys(steps);
  useEffect(() => {
    if (!playing || !ready) return;
    if (move === live.move) return setPlaying(false);
    const timer = setTimeout(() => setWanted(move + 1), scene.won ? AUTOPLAY_MS.trick : AUTOPLAY_MS.move);
    return () => clearTimeout(timer);
  }, [playing, ready, move]);

  if (!scene && !error) return html`<${Loading} />`;
  if (!scene) return html`<div class="replay-failed stack"><${Failure} error=${error} />${children}</div>`;
  const { view, scored } = scene;
  const viewer = eyes ?? live.you ?? 0;
  const real = live.cards === "real";
  const judged = !dealt && judgements.find((each) => each.move === view.move);
  const points = scored && html`<h2>${roundName(scored.number)}</h2><${RoundPoints} view=${view} scored=${scored} />`;
  const made = html`<p>${!dealt && moveMade(view)}${undone && html`<small>${say("replay.undone")}</small>`}</p>`;
  return html`
    <div class="replay" ref=${table}>
      <${Stage}
        scene=${scene}
        viewer=${viewer}
        openHands
        prompt=${html`${made}<${Remark} judged=${judged} />`}
        hand=${!real && html`<${LaidHand} ...${view.seats[viewer]} trump=${view.round?.trump} />`}
        data-move=${view.move}
      >
        ${real && points && html`<div class="offer sheet-over">${points}</div>`}
      <//>
      <${Transport} source=${source} move=${move} playing=${playing} steps=${steps} goTo=${goTo} slips=${slips} />
    </div>
    <aside class="replay-notes">
      <section class="panel stack">
        <${Failure} error=${error} />
        <${Abandoned} view=${live} />
        <${RoundPicker} source=${source} rounds=${rounds} shown=${view.round?.number} goTo=${show} />
        ${!real && html`<${Eyes} live=${live} eyes=${eyes} open=${open} onChange=${setEyes} />`}
        ${tools?.({ move: view.move, eyes, view, viewer, open, over: Boolean(scored), row })}
      </section>
      ${review && html`<${Review} review=${review} slips=${slips} live=${live} judged=${judged} eyes=${eyes} goTo=${show} />`}
      ${!real && points && html`<section class="panel">${points}</section>`}
      ${children}
    </aside>
  `;
}

/**
 * The address trails the place shown, so only a place that somebody else put there is a wish.
 * @param {import("./sources.js").Source} source
 * @param {Place} asked
 * @param {((place: Place) => void) | undefined} onPlace
 * @param {unknown} more Whatever else the address holds.
 */
function usePlace({ live, first }, asked, onPlace, more) {
  const [wanted, setWanted] = useState(asked.move ?? 0);
  const [chosen, setEyes] = useState(asked.eyes);
  const written = useRef();
  useLayoutEffect(() => {
    if (written.current?.move === asked.move && written.current.eyes === asked.eyes) return;
    setWanted(asked.move ?? 0);
    setEyes(asked.eyes);
  }, [asked.move, asked.eyes]);
  const move = Math.max(first, Math.min(wanted, live.move));
  const eyes = live.seats[chosen] ? chosen : null;
  useEffect(() => {
    const timer = setTimeout(() => {
      written.current = { move, eyes };
      onPlace?.(written.current);
    }, ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [move, eyes, more]);
  return { move, eyes, setWanted, setEyes };
}

/** @param {{ live: any, eyes: number | null, open: boolean, onChange: (seat: number | null) => void }} props */
function Eyes({ live, eyes, open, onChange }) {
  const seats = namesOf(live).map((/** @type {string} */ name, /** @type {number} */ seat) => [seat, name]);
  return html`
    <${Select} label=${say("replay.eyes")} options=${[[null, say("replay.all_hands")], ...seats]} value=${eyes} onChange=${onChange} />
    ${eyes === null && !open && html`<p class="quiet">${say("replay.hands_closed")}</p>`}
  `;
}
