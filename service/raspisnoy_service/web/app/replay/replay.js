// Any move of a game, with all hands open or through one seat's eyes.

import { html, useEffect, useLayoutEffect, useRef, useState } from "../core/preact.js";
import { absolute, href, replace, whole } from "../core/route.js";
import { namesOf, roundName, say } from "../core/words.js";
import { WatchLink } from "../game/links.js";
import { Select } from "../parts/fields.js";
import { Abandoned, Failure, Loading } from "../parts/notices.js";
import { Proof } from "../proof/proof.js";
import { useReview } from "../review/judged.js";
import { Remark, Review } from "../review/review.js";
import { moveMade } from "../table/commentary.js";
import { RoundPoints } from "../table/endings.js";
import { LaidHand } from "../table/hand.js";
import { sceneAfter } from "../table/scene.js";
import { Stage } from "../table/stage.js";
import { useBrokenRound, useScene } from "./frames.js";
import { RoundPicker, Transport, useKeys } from "./transport.js";

const AUTOPLAY_MS = { move: 800, trick: 1700 };
// Browsers limit how often a page may rewrite its address, and a dragged slider would pass that.
const ADDRESS_DELAY_MS = 150;

export function Replay({ game, view: live, path, query }) {
  const [asked, askedEyes] = [whole(path[0]), whole(query.get("seat"))];
  const [wanted, setWanted] = useState(asked ?? 0);
  // The address trails the move shown, so only a move that somebody else put there is a wish.
  const written = useRef();
  useLayoutEffect(() => {
    if (asked !== written.current) setWanted(asked ?? 0);
  }, [asked]);
  const move = Math.min(wanted, live.move);
  const eyes = live.seats[askedEyes] ? askedEyes : null;
  // A round without a move has no frame of its own: it is the other face of the last move before it.
  const [dealtAt, setDealtAt] = useState(null);
  const broken = useBrokenRound(game, live);
  const dealt = dealtAt === move;
  const { scene, error, undone, first, last, ready } = useScene(game, live, { move, eyes, dealt, broken });
  const review = useReview(game, live, eyes);
  const [playing, setPlaying] = useState(false);

  const address = (more) => href(["game", game.id, "replay", move], { seat: eyes, ...more });
  const endsOnDeal = Boolean(sceneAfter(live).scored && (live.round ?? broken));
  function goTo(target) {
    setWanted(Math.max(0, Math.min(target, live.move)));
    setDealtAt(target > live.move && endsOnDeal ? live.move : null);
  }
  const toSlip = (slip) => slip && (() => goTo(slip.move));
  const steps = {
    previousSlip: toSlip(review.slips.findLast((slip) => slip.move < move)),
    nextSlip: toSlip(review.slips.find((slip) => slip.move > move)),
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
    const timer = setTimeout(() => {
      written.current = move;
      if (location.hash.includes("/replay")) replace(address());
    }, ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [move, eyes]);
  useEffect(() => {
    if (!playing || !ready) return;
    if (move === live.move) return setPlaying(false);
    const timer = setTimeout(() => setWanted(move + 1), scene.won ? AUTOPLAY_MS.trick : AUTOPLAY_MS.move);
    return () => clearTimeout(timer);
  }, [playing, ready, move]);

  if (!scene) return error ? html`<${Failure} error=${error} />` : html`<${Loading} />`;
  const { view } = scene;
  const viewer = eyes ?? live.you ?? 0;
  const real = live.cards === "real";
  // Through one seat's eyes, another's options would give its hand away.
  const judged = !dealt && review.moves.find((each) => each.move === view.move && (eyes === null || each.seat === eyes));
  const points = scene.scored && html`<h2>${roundName(scene.scored.number)}</h2><${RoundPoints} view=${view} scored=${scene.scored} />`;
  const watchers = [[null, say("replay.all_hands")], ...namesOf(live).map((name, seat) => [seat, name])];
  return html`
    <div class="replay">
      <${Stage}
        scene=${scene}
        viewer=${viewer}
        openHands
        prompt=${html`<p>${!dealt && moveMade(view)}${undone && html`<small>${say("replay.undone")}</small>`}</p><${Remark} judged=${judged} />`}
        hand=${!real && html`<${LaidHand} ...${view.seats[viewer]} trump=${view.round?.trump} />`}
        data-move=${view.move}
      >
        ${real && points && html`<div class="offer sheet-over">${points}</div>`}
      <//>
      <${Transport} move=${move} moves=${live.move} playing=${playing} steps=${steps} goTo=${goTo} slips=${review.slips} />
    </div>
    <aside class="replay-notes">
      <section class="panel stack">
        <${Failure} error=${error} />
        <${Abandoned} view=${live} />
        <${RoundPicker} game=${game} live=${live} broken=${broken} shown=${view.round?.number} goTo=${goTo} />
        ${!real && html`<${Select} label=${say("replay.eyes")} options=${watchers} value=${eyes} onChange=${(seat) => replace(address({ seat }))} />`}
        ${!real &&
        eyes === null &&
        view.seats.some(({ hand }) => !hand) &&
        html`<p class="quiet">${say("replay.hands_closed")}</p>`}
        <${WatchLink} game=${game} view=${live} label=${say("replay.link")} linkWith=${(watch) => absolute(address({ watch }))} />
      </section>
      <${Review} review=${review} live=${live} judged=${judged} eyes=${eyes} goTo=${goTo} />
      ${!real && points && html`<section class="panel">${points}</section>`}
      <${Proof} game=${game} view=${live} />
    </aside>
  `;
}
