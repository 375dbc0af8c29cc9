// @ts-check
// What an admin enters about one game: whether it counts, its season, its date, and who its guests were.

import { html, useState } from "../core/preact.js";
import { useAction } from "../core/requests.js";
import { figure, listed, say, seatName } from "../core/words.js";
import { Act } from "../parts/confirm.js";
import { Dialog } from "../parts/dialog.js";
import { Form, Select, TextField } from "../parts/fields.js";
import { Failure } from "../parts/notices.js";
import { change } from "./access.js";
import { memberName, Party } from "./names.js";

/** @typedef {Record<string, any>} Props */

/** As a date field has it, in this browser's time zone. @param {string | number} time */
export function dateOf(time) {
  const at = new Date(time);
  return new Date(at.getTime() - at.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Noon, so that the day stays the same in the zones around. @param {string} date */
export const noonOf = (date) => new Date(`${date}T12:00`).toISOString();

/** @param {Props} props */
export const DateField = (props) =>
  html`<${TextField} type="date" label=${say("mending.date")} min="1971-01-01" max=${dateOf(Date.now())} ...${props} />`;

/** @param {Props} props */
export function Mending({ club, game: first, renew, onClose }) {
  const [game, setGame] = useState(first);
  /** @type {(method: string, path: string, body?: Props) => Promise<void>} */
  const enter = async (method, path, body) => {
    setGame(await change(club.id, method, `/games/${game.id}${path}`, body));
    renew();
  };
  /** @type {Props[]} */
  const seats = game.seats;
  const names = seats.map((seat, index) => seatName(/** @type {any} */ (seat), index));
  const totals = seats.map(({ total }) => total);
  const awaited = listed(game.unconfirmed.map((/** @type {number} */ seat) => names[seat]));
  const patch = (/** @type {Props} */ body) => () => enter("PATCH", "", body);
  return html`
    <${Dialog} title=${say("mending.title")} onClose=${onClose}>
      <p class="players">${names.map((name, seat) => html`<span><bdi>${name}</bdi> <i>${figure(totals[seat])}</i></span>`)}</p>
      <p role="status">${say(`mending.states.${stateOf(game)}`, { names: awaited })}</p>
      <div class="row">
        ${
          (game.voided || game.unsettled) &&
          html`<${Act} key="count" label=${say("mending.count")} warning=${say("mending.count_warning")} act=${patch({ counts: true, totals })} />`
        }
        ${
          !game.voided &&
          html`<${Act} key="void" label=${say("mending.void")} warning=${say("mending.void_warning")} act=${patch({ counts: false })} />`
        }
      </div>
      ${
        game.result &&
        !game.practice &&
        seats.map(
          (seat, index) =>
            seat.guest &&
            html`<${Guest} club=${club} seats=${seats} seat=${index} name=${names[index]} enter=${enter} />`,
        )
      }
      <${Particulars} game=${game} enter=${enter} />
    <//>
  `;
}

/** @param {Props} game */
function stateOf({ voided, unsettled, unconfirmed, counts, result }) {
  if (voided) return "voided";
  if (unsettled) return unconfirmed.length > 0 ? "unconfirmed" : "changed";
  if (!result) return "unfinished";
  return counts ? "counts" : "too_few";
}

/** @param {Props} props */
function Guest({ club, seats, seat, name, enter }) {
  const [chosen, choose] = useState(null);
  const path = `/seats/${seat}/member`;
  const guest = html`<bdi>${name}</bdi>`;
  if (seats[seat].member) {
    const member = html`<${Party} club=${club} id=${seats[seat].member} />`;
    return html`
      <div class="row spread">
        <p>${say("mending.linked", { guest, member })}</p>
        <${Act} label=${say("mending.unlink")} act=${() => enter("DELETE", path)} />
      </div>
    `;
  }
  const options = club.members
    .filter((/** @type {Props} */ { id }) => !seats.some((/** @type {Props} */ each) => each.member === id))
    .map((/** @type {any} */ member) => [member.id, memberName(member, club)]);
  if (options.length === 0) return null;
  return html`
    <${Select} label=${say("mending.guest", { guest })} options=${[[null, say("mending.stays_a_guest")], ...options]}
      value=${chosen} onChange=${choose} />
    ${
      chosen &&
      html`<${Act} label=${say("mending.link")} warning=${say("mending.link_warning")} act=${() => enter("PUT", path, { member: chosen })} />`
    }
  `;
}

/** @param {Props} props */
function Particulars({ game, enter }) {
  const played = dateOf(game.played_at ?? game.finished_at ?? game.created_at);
  const [label, setLabel] = useState(game.label ?? "");
  const [date, setDate] = useState(played);
  const { busy, error, run } = useAction();
  const body = {
    label: label.trim() === (game.label ?? "") ? undefined : label.trim(),
    played_at: date && date !== played ? noonOf(date) : undefined,
  };
  const changed = body.label !== undefined || body.played_at;
  return html`
    <${Form} class="stack" onSubmit=${() => run(() => enter("PATCH", "", body))}>
      <div class="fields">
        <${TextField} label=${say("newgame.label")} maxlength="60" value=${label} onChange=${setLabel} />
        ${game.cards === "real" && html`<${DateField} required value=${date} onChange=${setDate} />`}
      </div>
      ${changed && html`<button class="button" aria-busy=${busy}>${say("mending.save")}</button>`}
      <${Failure} error=${error} />
    <//>
  `;
}
