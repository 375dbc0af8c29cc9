// The links that let others, or another device, into a game. None is offered once its token has been replaced.

import { useObserved } from "../core/observable.js";
import { html, useEffect, useState } from "../core/preact.js";
import { keepTokens, SHARED_KINDS, tokensChanged } from "../core/wallet.js";
import { say } from "../core/words.js";
import { Act } from "../parts/confirm.js";
import { Fold } from "../parts/fields.js";
import { ScannableLink, ShareLink } from "../parts/share.js";
import { dropReplaced, linkTo } from "./admission.js";

const CHECK_EVERY_MS = 10_000;

/**
 * A link that holds one of the shared tokens: the first of `kinds` that works, which `linkWith` is given.
 * The rest is as for ShareLink or, with a `picture`, ScannableLink.
 */
function SharedLink({ game, kinds, linkWith, ...rest }) {
  useObserved(tokensChanged);
  const held = () => kinds.map((kind) => game.tokens[kind]).find(Boolean);
  const token = held();
  const [checked, setChecked] = useState(false);
  async function check() {
    await dropReplaced(game.id, kinds, game.signal);
    setChecked(true);
    return held() && linkWith(held());
  }
  useEffect(() => {
    let [timer, shown] = [null, true];
    const again = () => (timer = shown && setTimeout(() => (document.hidden ? again() : check().then(again)), CHECK_EVERY_MS));
    check().then(again);
    return () => {
      shown = false;
      clearTimeout(timer);
    };
  }, [String(kinds)]);
  if (!token) return html`<p class="quiet no-link"><b>${rest.label}. </b>${say(game.tokens.host ? "links.none_for_host" : "links.none")}</p>`;
  return checked && html`<${rest.picture ? ScannableLink : ShareLink} link=${linkWith(token)} confirm=${check} ...${rest} />`;
}

/** A link with its QR code. It holds the shared token of this `kind`, or none if the game is `open` without one. */
export function ScannedLink({ game, kind, open, ...words }) {
  const linkWith = (token) => linkTo(game.id, { [kind]: token });
  if (open) return html`<${ScannableLink} link=${linkWith(null)} ...${words} />`;
  return html`<${SharedLink} game=${game} kinds=${[kind]} linkWith=${linkWith} ...${words} />`;
}

export function Invitation({ game, view }) {
  const waiting = view.status === "waiting";
  const open = waiting && view.join === "open" && !game.tokens.invite;
  const hint = say(waiting ? "links.invitation_hint" : "links.lost_device_hint");
  return html`<${ScannedLink} game=${game} kind="invite" open=${open} label=${say("links.invitation")} hint=${hint} picture=${say("links.qr")} />`;
}

/** A link for a watcher. `linkWith` is given a token, or null for a public game. */
export function WatchLink({ game, view, linkWith, label }) {
  if (view.visibility === "public") return html`<${ShareLink} label=${label} link=${linkWith(null)} />`;
  // Once no seat is open, an invitation only lets one watch.
  const waiting = view.status === "waiting";
  if (waiting && !game.tokens.watch && !game.tokens.host) return null;
  return html`<${SharedLink} game=${game} kinds=${waiting ? ["watch"] : ["watch", "invite"]} linkWith=${linkWith} label=${label} />`;
}

export function Links({ game, view }) {
  useObserved(tokensChanged);
  const { seat, host, invite } = game.tokens;
  const others = view.seats.some(({ person }, place) => person && place !== view.you);
  const mayBeLost = view.status === "running" && view.cards === "dealt" && others && invite && (seat || host);
  return html`
    ${view.status === "waiting" && (invite || seat || host) && html`<${Invitation} game=${game} view=${view} />`}
    <${WatchLink} game=${game} view=${view} linkWith=${(watch) => linkTo(game.id, { watch })} label=${say("links.watch")} />
    ${(seat || host) && html`<${ShareLink} label=${say("links.own")} hint=${say("links.own_hint")} link=${linkTo(game.id, game.tokens)} />`}
    ${mayBeLost && html`<${Fold} title=${say("links.lost_device")}><${Invitation} game=${game} view=${view} /><//>`}
  `;
}

export function ReplaceLinks({ game }) {
  async function replaceAll() {
    for (const kind of SHARED_KINDS) {
      // With no signal, so that leaving the screen cannot lose a token that has been made.
      const { token } = await game.ask("POST", "/tokens", { token: game.tokens.host, body: { kind }, signal: null });
      keepTokens(game.id, { [kind]: token });
    }
  }
  return html`<${Act} label=${say("links.replace")} warning=${say("links.replace_warning")} act=${replaceAll} />`;
}
