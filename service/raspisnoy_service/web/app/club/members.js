// A club's members, and the links that let people in.

import { html, useState } from "../core/preact.js";
import { useReply } from "../core/requests.js";
import { go } from "../core/route.js";
import { forgetClub, keepClubTokens } from "../core/wallet.js";
import { day, dotted, say } from "../core/words.js";
import { Act } from "../parts/confirm.js";
import { Fold } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";
import { NameForm } from "../parts/nameform.js";
import { ScannableLink, ShareLink } from "../parts/share.js";
import { change, clubHref, clubLink, ownLink, replaceToken, seenBy } from "./access.js";
import { MemberAvatar, memberName, TabHeading } from "./names.js";
import { ClubSettings } from "./running.js";

/** The `item` "links" puts the invitation first. */
export function Members({ club, tokens, item, edition, renew, moreMembers }) {
  const [added, setAdded] = useState(null);
  async function add(name) {
    setAdded({ name, ...(await change(club.id, "POST", "/members", { name })) });
    renew();
  }
  async function replaceLinks() {
    for (const kind of ["invite", "watch"]) await replaceToken(club.id, kind);
  }
  function forget() {
    go("#/");
    forgetClub(club.id);
  }
  const entry = (member) => html`
    <li key=${member.id}>
      <${MemberAvatar} member=${member} />
      <a class="who" href=${clubHref(club.id, "member", member.id)}>
        <b><bdi>${memberName(member, club)}</bdi></b>
        <small>${dotted(member.id === club.you && say("roster.you"), member.admin && say("member.admin"), say("members.since", { when: day(member.joined_at) }))}</small>
      </a>
      <${Icon} name="forward" />
    </li>
  `;
  const shared = (kind, rest) => html`<${SharedLink} club=${club} kind=${kind} tokens=${tokens} edition=${edition} ...${rest} />`;
  return html`
    <${TabHeading} club=${club} title=${say("club.tabs.members")} />
    <div class="columns">
      <section class="panel stack">
        <ul class="games list">${club.members.map(entry)}</ul>
        ${moreMembers}
        ${club.admin && club.members.length > 1 && !club.members.some(({ admin }) => admin) && html`<small>${say("members.second_admin")}</small>`}
        ${club.admin && html`<${NameForm} label=${say("members.add_name")} action=${say("members.add")} clears act=${add} />`}
        ${added && html`<${MembersLink} club=${club} name=${added.name} token=${added.token} />`}
      </section>
      <section class="panel stack club-links ${item === "links" ? "wanted" : ""}">
        <h2>${say("members.links")}</h2>
        ${(tokens.member || tokens.admin) &&
        html`
          ${shared("invite", { label: say("links.invitation"), hint: say("members.invitation_hint"), picture: say("links.qr") })}
          <${ShareLink} label=${say("links.own")} hint=${club.admin ? say("members.own_admin_hint") : say("members.own_hint")} link=${ownLink(club.id, tokens)} />
        `}
        ${(tokens.watch || club.admin) && shared("watch", { label: say("links.watch"), hint: say("members.watch_hint") })}
        ${club.admin && html`<${ClubSettings} club=${club} renew=${renew} />`}
        <${Fold} title=${say("common.more")}>
          <div class="row">
            ${club.admin && html`<${Act} label=${say("links.replace")} warning=${say("members.replace_warning")} act=${replaceLinks} />`}
            ${club.admin && html`<${Act} label=${say("members.replace_admin")} warning=${say("members.replace_admin_warning")} act=${() => replaceToken(club.id, "admin")} />`}
            <${Act} label=${say("club.forget")} warning=${say("club.forget_warning")} act=${forget} />
          </div>
        <//>
      </section>
    </div>
  `;
}

/** Nothing tells that the admin has replaced a link, so it is tried before it is shown or copied. */
function SharedLink({ club, kind, tokens, edition, ...words }) {
  const token = tokens[kind];
  const link = clubLink(club.id, { [kind]: token });
  async function check(signal) {
    if (token && (await seenBy(club.id, token, signal))) return link;
    if (token) keepClubTokens(club.id, { [kind]: undefined });
    return null;
  }
  const { reply } = useReply(check, [token, edition]);
  if (!token) return html`<p class="quiet no-link"><b>${words.label}. </b>${club.admin ? say("members.none_for_admin") : say("members.none")}</p>`;
  return reply === link && html`<${words.picture ? ScannableLink : ShareLink} link=${link} confirm=${() => check()} ...${words} />`;
}

/** Another member's link, shown once. It is not kept, since whoever has it sees that member's hands. */
export function MembersLink({ club, name, token }) {
  const hint = say("members.their_link_hint", { name: html`<bdi>${name}</bdi>` });
  return html`
    <div class="in-force" role="status">
      <${ScannableLink} label=${say("members.their_link")} hint=${hint} link=${clubLink(club.id, { member: token })} picture=${say("members.their_code")} />
    </div>
  `;
}
