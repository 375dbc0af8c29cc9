// The links that let others, or another device, into a game. None is offered once its token has been replaced.

import { useObserved } from "../core/observable.js";
import { html, useEffect, useState } from "../core/preact.js";
import { keepTokens, SHARED_KINDS, tokensChanged } from "../core/wallet.js";
import { say } from "../core/words.js";
import { Act } from "../parts/confirm.js";
import { Fold } from "../parts/fields.js";
import { ScannableLink, ShareLink } from "../parts/share.js";
import { dropReplaced, linkTo } from "./admission.js";
import { OwnLink } from "./ownlink.js";

const CHECK_EVERY_MS = 10_000;

/** Calls `check` now and then while the link is in sight, since no event tells that a token has been replaced. */
function useChecking(check) {
  useEffect(() => {
    let [timer, shown] = [null, true];
    const again = () => (timer = shown && setTimeout(() => (document.hidden ? again() : check().then(again)), CHECK_EVERY_MS));
    check().then(again);
    return () => {
      shown = false;
      clearTimeout(timer);
    };
  }, []);
}

/** A link that only reads this game. `linkWith` is given its token. The rest is as for ShareLink or, with a `picture`, ScannableLink. */
function ReadingLink({ game, linkWith, ...rest }) {
  const [token, setToken] = useState(null);
  async function check() {
    const now = await game.get("/share").catch(() => null);
    if (now) setToken(now.token);
    return now && linkWith(now.token);
  }
  useChecking(check);
  return token && html`<${rest.picture ? ScannableLink : ShareLink} link=${linkWith(token)} confirm=${check} ...${rest} />`;
}

function InvitingLink({ game, ...words }) {
  useObserved(tokensChanged);
  const link = () => game.tokens.invite && linkTo(game.id, { invite: game.tokens.invite });
  const [checked, setChecked] = useState(false);
  async function check() {
    await dropReplaced(game.id, ["invite"], game.signal);
    setChecked(true);
    return link();
  }
  useChecking(check);
  if (!link()) return html`<p class="quiet no-link"><b>${words.label}. </b>${say(game.tokens.host ? "links.none_for_host" : "links.none")}</p>`;
  return checked && html`<${ScannableLink} link=${link()} confirm=${check} ...${words} />`;
}

/** A link with its QR code, to `watch` or to `invite`. It holds no token if the game is `open` without one. */
export function ScannedLink({ game, kind, open, ...words }) {
  if (open) return html`<${ScannableLink} link=${linkTo(game.id, {})} ...${words} />`;
  if (kind === "invite") return html`<${InvitingLink} game=${game} ...${words} />`;
  return html`<${ReadingLink} game=${game} linkWith=${(watch) => linkTo(game.id, { watch })} ...${words} />`;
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
  return html`<${ReadingLink} game=${game} linkWith=${linkWith} label=${label} />`;
}

export function Links({ game, view }) {
  useObserved(tokensChanged);
  const { seat, host, invite } = game.tokens;
  const others = view.seats.some(({ person }, place) => person && place !== view.you);
  const mayBeLost = view.status === "running" && view.cards === "dealt" && others && (seat || host);
  return html`
    ${view.status === "waiting" && (invite || seat || host) && html`<${Invitation} game=${game} view=${view} />`}
    <${WatchLink} game=${game} view=${view} linkWith=${(watch) => linkTo(game.id, { watch })} label=${say("links.watch")} />
    ${(seat || host) && html`<${OwnLink} game=${game} />`}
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
