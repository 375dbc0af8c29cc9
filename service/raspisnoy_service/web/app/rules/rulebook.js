// The rules, on one page.

import { Card } from "../cards/card.js";
import { html } from "../core/preact.js";
import { say, written } from "../core/words.js";
import { Frame } from "../parts/frame.js";
import { OPTIONS, ruleInWords } from "./options.js";

const marked = (text) =>
  text.split(/( ◆)/).map((part, index) => {
    if (index % 2 === 0) return part;
    const label = say("rulebook.our_decision");
    return html`<span class="decided" role="img" aria-label=${label} title=${label}></span>`;
  });

/** A block is a paragraph, `{cards}` to show, or `{head, rows}`. */
function block(content) {
  if (typeof content === "string") return html`<p>${marked(content)}</p>`;
  if (content.cards) return html`<div class="specimens">${content.cards.map((card) => html`<${Card} card=${card} />`)}</div>`;
  return html`
    <table>
      <thead><tr>${content.head.map((text) => html`<th scope="col">${text}</th>`)}</tr></thead>
      <tbody>
        ${content.rows.map(([first, ...rest]) => html`<tr><th scope="row">${first}</th>${rest.map((text) => html`<td>${marked(text)}</td>`)}</tr>`)}
      </tbody>
    </table>
  `;
}

export function Rulebook() {
  const title = say("rulebook.title");
  const houseRules = {
    head: [say("rulebook.rule"), say("rulebook.usual")],
    rows: Object.entries(OPTIONS).map(([option, { usual }]) => ruleInWords(option, usual)),
  };
  return html`
    <${Frame} title=${title}>
      <article class="panel narrow rulebook">
        <h1>${title}</h1>
        ${written("rulebook.opening").map(block)}
        ${written("rulebook.sections").map(({ title, blocks }) => html`<h2>${title}</h2>${blocks.map(block)}`)}
        ${block(houseRules)}
      </article>
    <//>
  `;
}
