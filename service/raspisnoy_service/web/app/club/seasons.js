// @ts-check
// A club's seasons, each with its winner.

import { html, useState } from "../core/preact.js";
import { useAction } from "../core/requests.js";
import { day, dotted, listed, say } from "../core/words.js";
import { Form, TextField } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";
import { Failure } from "../parts/notices.js";
import { change } from "./access.js";
import { memberName } from "./names.js";
import { usePages } from "./pages.js";

/** @typedef {Record<string, any>} Props */

/** The seasons and other labels, newest first, and the button for more. @param {Props} club @param {number} [edition] */
export function useSeasons(club, edition) {
  const { pages, more } = usePages(club.id, "/seasons", {}, edition);
  /** @type {Props[]} */
  const seasons = pages?.flatMap((/** @type {Props} */ page) => page.seasons) ?? [];
  return { seasons, more };
}

/** @param {Props} props */
export function Seasons({ club, seasons, more, onChoose, renew }) {
  if (seasons.length === 0 && !club.admin) return null;
  function row(/** @type {Props} */ { name, began_at: began, current, leaders }) {
    const names = listed(leaders.map((/** @type {any} */ leader) => memberName(leader, club)));
    const first = current ? say("seasons.leads", { names }) : say("seasons.won", { names });
    return html`
      <li key=${name}>
        <button type="button" class="who" onClick=${() => onChoose(name)}>
          <b><bdi>${name}</bdi></b>
          <small>${dotted(current && say("seasons.current"), say("seasons.began", { when: day(began) }), names && first)}</small>
        </button>
        <${Icon} name="forward" />
      </li>
    `;
  }
  async function open(/** @type {string} */ name) {
    onChoose((await change(club.id, "POST", "/seasons", { name })).name);
    renew();
  }
  return html`
    <section class="panel stack seasons">
      <h2>${say("seasons.title")}</h2>
      ${seasons.length > 0 && html`<ul class="list">${seasons.map(row)}</ul>`}
      ${more}
      ${club.admin && html`<${NewSeason} open=${open} />`}
    </section>
  `;
}

/** @param {Props} props */
function NewSeason({ open }) {
  const [name, setName] = useState("");
  const { busy, error, run } = useAction();
  const submit = () => open(name.trim()).then(() => setName(""));
  return html`
    <${Form} class="inline-form" onSubmit=${() => run(submit)}>
      <${TextField} label=${say("seasons.name")} required maxlength="60" value=${name} onChange=${setName} />
      <button class="button" aria-busy=${busy}>${say("seasons.open")}</button>
      <${Failure} error=${error} />
    <//>
    <small>${say("seasons.hint")}</small>
  `;
}
