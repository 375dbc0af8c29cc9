// The rules, on one page.

import { Card } from "../cards/card.js";
import { Frame } from "../parts/frame.js";
import { html } from "../preact.js";
import { say } from "../words.js";
import english from "./english.js";
import { OPTIONS, ruleInWords } from "./options.js";
import russian from "./russian.js";

const marked = (text) =>
  text.split(/( ◆)/).map((part, index) => {
    if (index % 2 === 0) return part;
    const label = say("our decision", "наше решение");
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
  const { title, opening, sections } = say(english, russian);
  const houseRules = {
    head: [say("Rule", "Правило"), say("Unless you choose otherwise", "Если не выбрать иное")],
    rows: Object.entries(OPTIONS).map(([option, { usual }]) => ruleInWords(option, usual)),
  };
  return html`
    <${Frame} title=${title}>
      <article class="panel narrow rulebook">
        <h1>${title}</h1>
        ${opening.map(block)}
        ${sections.map(([heading, ...blocks]) => html`<h2>${heading}</h2>${blocks.map(block)}`)}
        ${block(houseRules)}
      </article>
    <//>
  `;
}
