// The replay of a game that the service can be asked about: one that it stores, or one in an opened file.

import { html } from "../core/preact.js";
import { absolute, gameHref, href, replace, whole } from "../core/route.js";
import { say } from "../core/words.js";
import { WatchLink } from "../game/links.js";
import { editionOf } from "../game/live.js";
import { Proof } from "../proof/proof.js";
import { useReview } from "../review/judged.js";
import { PlayFromHere } from "./again.js";
import { storedSource } from "./sources.js";
import { TakeAway } from "./takeaway.js";
import { Viewer } from "./viewer.js";

export function Replay({ game, view, path, query }) {
  // Hands open when their round is scored, and names can be erased.
  const source = storedSource(game, view, [editionOf(view), view.seats.map(({ name }) => name)]);
  const link = ({ move, eyes }) => {
    const linkWith = (watch) => absolute(href(["game", game.id, "replay", move], { seat: eyes, watch }));
    return html`<${WatchLink} game=${game} view=${view} label=${say("replay.link")} linkWith=${linkWith} />`;
  };
  return html`
    <${AddressedReplay} game=${game} source=${source} path=${path} query=${query} link=${link}>
      <${Proof} game=${game} view=${view} />
    <//>
  `;
}

/** Its place and its review stand in the address, so a reload keeps both. */
export function AddressedReplay({ game, source, path, query, link, children }) {
  const asked = { move: whole(path[0]), eyes: whole(query.get("seat")) };
  const review = useReview(game, source.live, { wanted: query.has("review"), first: asked.move === null });
  function onPlace({ move, eyes }) {
    const more = href([], { seat: eyes, review: review.asked ? 1 : null }).slice("#/".length);
    if (location.hash.includes("/replay")) replace(gameHref(game.id, "replay", move) + more);
  }
  const tools = (here) => html`
    <div class="replay-tools">
      <${PlayFromHere} game=${game} here=${here} />
      <${TakeAway} game=${game} live=${source.live} here=${here} />
    </div>
    ${link?.(here)}
  `;
  return html`<${Viewer} source=${source} asked=${asked} onPlace=${onPlace} review=${review} tools=${tools}>${children}<//>`;
}
