// All that was asked of the table or done to its score: by whom, who agreed, and why.

import { html } from "../core/preact.js";
import { useReply } from "../core/requests.js";
import { gameHref } from "../core/route.js";
import { dotted, figure, listed, moment, namesOf, say } from "../core/words.js";
import { outcomeOf, voterName } from "../game/motion.js";
import { Fold } from "../parts/fields.js";
import { Name } from "../parts/name.js";
import { Failure } from "../parts/notices.js";

// The rest are folded away, since a game against bots may have dozens of take-backs.
const NEWEST_SHOWN = 4;

/** `claims` are the verdict's, once there is one. */
export function Record({ game, view, scores, claims }) {
  const { reply, error } = useReply((signal) => game.get("/motions", signal), [view.seq]);
  const names = namesOf(view);
  const entries = [
    ...(reply?.motions ?? []).map((motion) => ofMotion(game.id, motion, names, claims)),
    ...scores.adjustments.filter(({ motion }) => !motion).map((adjustment) => ofAdjustment(game.id, adjustment, names)),
  ].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
  if (entries.length === 0) return html`<${Failure} error=${error} />`;
  const earlier = entries.slice(0, -NEWEST_SHOWN);
  return html`
    <section class="panel record after-sheet">
      <h2>${say("record.title")}</h2>
      <${AsPlayed} scores=${scores} names=${names} />
      ${earlier.length > 0 && html`<${Fold} title=${say("record.earlier", { count: earlier.length })}><${Entries} entries=${earlier} /><//>`}
      <${Entries} entries=${entries.slice(earlier.length)} />
      <${Failure} error=${error} />
    </section>
  `;
}

const Entries = ({ entries }) => html`
  <ol class="list">
    ${entries.map(
      ({ at, status, outcome, text, facts, link }) => html`
        <li>
          <span class="outcome ${status}">${outcome}</span>
          <small>${moment(at)}</small>
          <p class="who"><bdi>${text}</bdi><small>${facts} ${link && html`<a class="nowrap" href=${link[0]}>${link[1]}</a>`}</small></p>
        </li>
      `,
    )}
  </ol>
`;

const AsPlayed = ({ scores: { totals, played_totals: played }, names }) => html`
  <table>
    <thead>
      <tr>
        <th scope="col">${say("standings.player")}</th>
        <th scope="col">${say("record.as_played")}</th>
        <th scope="col">${say("record.adjusted")}</th>
      </tr>
    </thead>
    <tbody>
      ${totals.map(
        (total, seat) => html`
          <tr>
            <th scope="row"><${Name} names=${names} seat=${seat} /></th>
            <td>${figure(played[seat])}</td>
            <td><span class=${total === played[seat] ? "" : "differs"}>${figure(total)}</span></td>
          </tr>
        `,
      )}
    </tbody>
  </table>
`;

const lineLink = (id, { round, seat }) => [gameHref(id, "scores", round, seat), say("record.see_line")];

function ofMotion(id, motion, names, claims) {
  const { at, status, text, votes, type, move, changes, round } = motion;
  const named = (voters) => ({ who: listed(voters.map((by) => voterName(by, names))) });
  // A name alone is only the service's word for a yes.
  const backed = ({ by, for_seats: seats }) => {
    if (seats?.length) return say("record.admin_for", { who: listed(seats.map((seat) => names[seat])) });
    const consent = claims?.find(({ claim, seat, seq }) => claim === "consent" && seat === by && seq === motion.seq);
    return consent ? say(`record.backing.${consent.status}`, { name: names[by] }) : voterName(by, names);
  };
  const agreed = votes.filter(({ agree }) => agree).map(backed);
  const awaited = [...motion.waiting_for, ...(motion.waiting_for_host ? ["host"] : [])];
  const facts = dotted(
    agreed.length > 0 ? say("record.agreed", { who: listed(agreed) }) : status === "carried" && say("record.unasked"),
    awaited.length > 0 && `${say("motions.waiting_for", named(awaited))}.`,
  );
  const links = {
    take_back: () => [gameHref(id, "replay", move), say("record.see_move")],
    adjust: () => lineLink(id, changes[0]),
    correct: () => lineLink(id, { round, seat: 0 }),
  };
  return { at, status, outcome: outcomeOf(motion, names), text, facts, link: links[type]?.() };
}

function ofAdjustment(id, adjustment, names) {
  const text = say(adjustment.by ? "record.admin_adjusts" : "record.host_adjusts", { ...adjustment, name: names[adjustment.seat] });
  return { at: adjustment.at, status: "carried", outcome: say("motions.statuses.carried"), text, facts: say("record.unasked"), link: lineLink(id, adjustment) };
}
