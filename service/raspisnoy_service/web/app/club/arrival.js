// What stands between a link and its club: the tokens' check, a choice of member, joining, or a refusal.

import { html, useEffect, useState } from "../core/preact.js";
import { preferences } from "../core/preferences.js";
import { go, href, replace, route } from "../core/route.js";
import { forgetClub, keepClubTokens, keptClub } from "../core/wallet.js";
import { say } from "../core/words.js";
import { Act } from "../parts/confirm.js";
import { Frame } from "../parts/frame.js";
import { NameForm } from "../parts/nameform.js";
import { Loading } from "../parts/notices.js";
import { admit, join } from "./access.js";
import { MemberAvatar, memberName } from "./names.js";

export function Arrival({ id, query }) {
  const [{ refused, error, rival }, setOutcome] = useState({});
  const enter = () => replace(href(route.value.path));
  useEffect(() => {
    setOutcome({});
    const stillHere = () => route.value.query === query;
    admit(id, query).then(
      ({ works, rival }) => stillHere() && (rival || !works ? setOutcome({ rival, refused: !works }) : enter()),
      (error) => stillHere() && setOutcome({ refused: true, error }),
    );
  }, [query]);
  if (refused) return html`<${Refused} error=${error} />`;
  if (!rival) return html`<${Frame}><${Loading} /><//>`;

  const { token, club, held } = rival;
  const nameOf = (member) => html`<bdi>${memberName(club.members.find((each) => each.id === member) ?? {}, club)}</bdi>`;
  function become() {
    keepClubTokens(id, { member: token });
    enter();
  }
  return html`
    <${Frame}>
      <section class="panel narrow stack">
        <h1>${say("club.rival.title")}</h1>
        <p>${say("club.rival.hint", { held: nameOf(held), offered: nameOf(club.you) })}</p>
        <button class="button primary" onClick=${enter}><span>${say("club.rival.stay", { name: nameOf(held) })}</span></button>
        <button class="button" onClick=${become}><span>${say("club.rival.become", { name: nameOf(club.you) })}</span></button>
      </section>
    <//>
  `;
}

/** Given the `id` of a club that this browser has kept, it offers to forget it. */
export function Refused({ id, error }) {
  function forget() {
    forgetClub(id);
    go("#/");
  }
  return html`
    <${Frame}>
      <section class="panel narrow dead-end">
        <h1>${say("club.refused")}</h1>
        <p>${error?.message ?? say("club.refused_advice")}</p>
        <div class="row">
          <a class="button" href="#/">${say("common.to_the_start")}</a>
          ${id && keptClub(id).name && html`<${Act} label=${say("club.forget")} warning=${say("club.forget_warning")} act=${forget} />`}
        </div>
      </section>
    <//>
  `;
}

export const Invited = ({ club }) => html`
  <section class="panel narrow stack">
    <div>
      <p class="quiet">${say("club.invited")}</p>
      <h1><bdi>${club.name}</bdi></h1>
    </div>
    <${JoinForm} club=${club} />
    <p class="quiet">${say("club.joined_before")}</p>
    <ul class="faces">
      ${club.members.map((member) => html`<li><${MemberAvatar} member=${member} /><bdi>${memberName(member, club)}</bdi></li>`)}
    </ul>
  </section>
`;

const folded = (name) => name?.normalize("NFKC").toLowerCase().replaceAll("\u0451", "\u0435").trim();

/** A name that the club has already is most often the same person, on another device or added by an admin. */
export function JoinForm({ club }) {
  const [doubt, setDoubt] = useState(null);
  function ask(name) {
    const namesake = club.members.find((member) => folded(member.name) === folded(name));
    return namesake ? setDoubt({ name, namesake }) : join(club.id, name);
  }
  if (!doubt) return html`<${NameForm} label=${say("common.your_name")} action=${say("club.join")} initial=${preferences.value.name} primary act=${ask} />`;
  const name = html`<bdi>${memberName(doubt.namesake, club)}</bdi>`;
  return html`
    <div class="in-force">
      <p role="alert">${doubt.same ? say("club.namesake.advice") : say("club.namesake.question", { name })}</p>
      <div class="row answers">
        ${!doubt.same && html`<button type="button" class="button small primary" onClick=${() => setDoubt({ ...doubt, same: true })}>${say("club.namesake.yes")}</button>`}
        <${Act} label=${doubt.same ? say("club.namesake.anyway") : say("club.namesake.no")} act=${() => join(club.id, doubt.name)} />
        <button type="button" class="button small" onClick=${() => setDoubt(null)}>${say("common.cancel")}</button>
      </div>
    </div>
  `;
}
