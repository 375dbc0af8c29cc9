// Setting up a club's game, online or with real cards, by picking members.

import { request } from "../core/api.js";
import { html, useState } from "../core/preact.js";
import { useAction, useReply } from "../core/requests.js";
import { gameHref, replace } from "../core/route.js";
import { keep, keepTokens } from "../core/wallet.js";
import { figure, say } from "../core/words.js";
import { prepareToJoin } from "../game/admission.js";
import { Form, Segments, Select, Submit, TextField } from "../parts/fields.js";
import { Icon, IconButton } from "../parts/icon.js";
import { Failure, Loading } from "../parts/notices.js";
import { CARD_PLAY_OPTIONS, completed, differences, fitted, usualAuthority } from "../rules/options.js";
import { RulesPicker } from "../rules/picker.js";
import { AuthorityField, StakeField, TimeField, typedStake } from "../start/terms.js";
import { ask, change } from "./access.js";
import { DateField, dateOf, noonOf } from "./mending.js";
import { memberName } from "./names.js";
import { useSeasons } from "./seasons.js";

const [FEWEST, MOST] = [2, 6];

export function NewGame(props) {
  const { reply, error } = useReply((signal) => lastTerms(props.club, props.tokens, signal), []);
  return reply || error ? html`<${Setup} ...${props} last=${reply ?? {}} />` : html`<${Loading} />`;
}

/** The stake and the rules of the club's last game. Its usual rules come first if they have been changed since. */
async function lastTerms(club, tokens, signal) {
  const [{ games }, { entries }] = await Promise.all(["/games?limit=10", "/record"].map((path) => ask(club.id, "GET", path, { signal })));
  const last = games.find(({ practice, voided }) => !practice && !voided);
  if (!last) return {};
  if (entries.some(({ rules, at }) => rules && at > last.created_at)) return { stake: last.stake };
  const { rules, seats } = await request("GET", `v1/games/${last.id}`, { token: tokens.member ?? tokens.admin, signal });
  return { stake: last.stake, rules: differences(rules, seats.length) };
}

function Setup({ club, tokens, last, moreMembers }) {
  const [form, setForm] = useState({
    cards: "dealt", seats: club.you ? [{ member: club.you }] : [], dealer: 0,
    rules: last.rules ?? club.rules, seconds: null, stake: last.stake ? figure(last.stake) : "", authority: null, label: club.season ?? "", date: dateOf(Date.now()),
  });
  const set = (name) => (value) => setForm((now) => ({ ...now, [name]: value }));
  const { busy, error, run } = useAction();
  const labels = useSeasons(club).seasons.map(({ name }) => name);
  const real = form.cards === "real";
  const seats = form.seats.filter(({ bot }) => !(real && bot));
  const players = seats.length < FEWEST ? 4 : seats.length;
  const dealer = Math.min(form.dealer, players - 1);
  const stake = typedStake(form.stake);
  // Only an admin may keep the last word.
  const tableDecides = !club.admin;
  const authority = tableDecides ? "table" : (form.authority ?? usualAuthority({ cards: form.cards, staked: Boolean(stake), maker: "admin" }));

  async function submit() {
    if (seats.length < FEWEST) throw new Error(say("newgame.too_few"));
    const made = await change(club.id, "POST", "/games", {
      seats: seats.map(({ guest, ...seat }) => (real && guest !== undefined ? { name: guest.trim() } : seat)),
      rules: completed(fitted(form.rules, players)), // an option left out would be the club's
      stake,
      authority,
      label: form.label.trim() || undefined,
      ...(real ? { cards: "real", first_dealer: dealer, played_at: form.date && form.date !== dateOf(Date.now()) ? noonOf(form.date) : undefined } : { turn_seconds: form.seconds ?? undefined }),
    });
    keep(made.id, { club: club.id, sitters: real ? made.seat_tokens : undefined });
    keepTokens(made.id, { host: made.host_token, invite: made.invite_token, watch: made.watch_token });
    // Whoever picks themselves has agreed to sit.
    if (seats.some(({ member }) => member === club.you)) prepareToJoin({ id: made.id, cards: form.cards }, null, tokens.member);
    replace(gameHref(made.id));
  }

  const nameOf = ({ member, bot, guest }) => {
    if (member) return memberName(club.members.find(({ id }) => id === member) ?? {}, club);
    return bot ? say("setup.bot") : (real && guest.trim()) || say("newgame.guest");
  };
  const ways = ["dealt", "real"].map((cards) => [cards, say(`newgame.cards.${cards}`)]);
  return html`
    <${Form} class="panel narrow stack" onSubmit=${() => run(submit)}>
      <h1>${say("club.new_game")}</h1>
      <${Segments} label=${say("newgame.where")} options=${ways} value=${form.cards} onChange=${set("cards")} />
      <${Seating} club=${club} seats=${seats} real=${real} nameOf=${nameOf} more=${moreMembers} onChange=${set("seats")} />
      <p class="quiet">${real ? (club.admin ? say("newgame.real_by_admin") : say("newgame.real_by_member")) : say("newgame.kept")}</p>
      <h2>${say("options.title")}</h2>
      <${RulesPicker} players=${players} rules=${form.rules} own=${{ name: say("club.usual_rules"), rules: club.rules }} without=${real ? CARD_PLAY_OPTIONS : []} onChange=${set("rules")} />
      <h2>${say("setup.at_the_table")}</h2>
      <div class="fields">
        ${real
          ? seats.length >= FEWEST && html`<${Select} label=${say("newgame.dealer")} options=${seats.map((seat, index) => [index, nameOf(seat)])} value=${dealer} onChange=${set("dealer")} />`
          : html`<${TimeField} stake=${stake} value=${form.seconds} onChange=${set("seconds")} />`}
        ${real && html`<${DateField} value=${form.date} onChange=${set("date")} />`}
        <${StakeField} value=${form.stake} onChange=${set("stake")} />
        <${TextField} label=${say("newgame.label")} hint=${say("newgame.label_hint")} maxlength="60" list="labels" placeholder=${club.season} value=${form.label} onChange=${set("label")} />
        ${!tableDecides && html`<${AuthorityField} value=${authority} onChange=${set("authority")} />`}
      </div>
      <datalist id="labels">${labels.map((label) => html`<option value=${label} />`)}</datalist>
      <${Submit} label=${say("setup.create")} busy=${busy}><${Failure} error=${error} /><//>
    <//>
  `;
}

function Seating({ club, seats, real, nameOf, more, onChange }) {
  const full = seats.length === MOST;
  const without = (seat) => onChange(seats.filter((other) => other !== seat));
  const chip = (member) => {
    const seat = seats.find((each) => each.member === member.id);
    return html`
      <label key=${member.id}>
        <input type="checkbox" checked=${Boolean(seat)} disabled=${full && !seat} onChange=${() => (seat ? without(seat) : onChange([...seats, { member: member.id }]))} />
        <span><i aria-hidden="true">${seats.indexOf(seat) + 1 || "+"}</i><bdi>${memberName(member, club)}</bdi></span>
      </label>
    `;
  };
  const adder = (label, seat) =>
    html`<button type="button" class="button small" disabled=${full} onClick=${() => onChange([...seats, seat])}><${Icon} name="plus" />${label}</button>`;
  const other = (seat, index) => html`
    <li>
      <i aria-hidden="true">${index + 1}</i>
      ${real
        ? html`<${TextField} label=${say("newgame.guests_name")} required maxlength="40" value=${seat.guest} onChange=${(guest) => onChange(seats.map((each) => (each === seat ? { guest } : each)))} />`
        : html`<span class="who">${nameOf(seat)}${!seat.bot && html`<small>${say("newgame.guest_hint")}</small>`}</span>`}
      <${IconButton} name="close" label=${say("schedule.remove")} onClick=${() => without(seat)} />
    </li>
  `;
  return html`
    <fieldset class="field seating">
      <legend>${say("newgame.who")}</legend>
      <div class="chips">${club.members.map(chip)}</div>
      <ul>${seats.map((seat, index) => !seat.member && other(seat, index))}</ul>
      <div class="row">${more}${adder(say("newgame.guest"), { guest: "" })}${!real && adder(say("setup.bot"), { bot: "normal" })}</div>
    </fieldset>
  `;
}
