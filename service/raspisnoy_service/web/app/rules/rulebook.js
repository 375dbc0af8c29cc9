// The rules, on one page.

import { Card, TrickRow } from "../cards/card.js";
import { html } from "../core/preact.js";
import { callName, say, written } from "../core/words.js";
import { Frame } from "../parts/frame.js";
import { CALLS, GROUPS, meaningOf, optionLabel, OPTIONS, valueLines } from "./options.js";

const marked = (text) =>
  text.split(/( ◆)/).map((part, index) => {
    if (index % 2 === 0) return part;
    const label = say("rulebook.our_decision");
    return html`<span class="decided" role="img" aria-label=${label} title=${label}></span>`;
  });

/** A block is a paragraph, `{cards}` to show, a `{trick, names, winner, caption}`, or `{head, rows}`. */
function block(content) {
  if (typeof content === "string") return html`<p>${marked(content)}</p>`;
  if (content.cards) return html`<div class="specimens">${content.cards.map((card) => html`<${Card} card=${card} />`)}</div>`;
  if (content.trick) {
    const { trick, names, winner, caption } = content;
    const plays = trick.map((card, seat) => ({ card, seat }));
    return html`<figure class="example"><${TrickRow} plays=${plays} names=${names} winner=${trick.indexOf(winner)} /><figcaption>${caption}</figcaption></figure>`;
  }
  return html`
    <table>
      <thead><tr>${content.head.map((text) => html`<th scope="col">${text}</th>`)}</tr></thead>
      <tbody>
        ${content.rows.map(([first, ...rest]) => html`<tr><th scope="row">${first}</th>${rest.map((text) => html`<td>${marked(text)}</td>`)}</tr>`)}
      </tbody>
    </table>
  `;
}

/** [a value's name, what it does, whether the classic game has it] for each value that is worth a line. */
function valuesOf(option) {
  const { usual, values, words } = OPTIONS[option];
  if (option === "joker_leads") return CALLS.map((call) => [callName(call), meaningOf(option, call), usual.includes(call)]);
  return (words ? [usual] : values()).map((value) => [valueLines(option, value), meaningOf(option, value), value === usual]);
}

const houseRule = (option) => html`
  <section class="house-rule">
    <h4>${optionLabel(option)}</h4>
    <p>${say(`options.${option}.about`)}</p>
    <ul>
      ${valuesOf(option).map(
        ([name, meaning, usual]) => html`
          <li class=${usual ? "usual" : ""}><b>${name}</b>${usual && html` <small>${say("rulebook.usual")}</small>`}${meaning && html`<span>${meaning}</span>`}</li>
        `,
      )}
    </ul>
  </section>
`;

// The address's fragment is the route, so a section cannot be an anchor.
function goTo(index) {
  const heading = document.querySelectorAll(".rulebook h2")[index];
  heading.scrollIntoView();
  heading.focus({ preventScroll: true });
}

export function Rulebook() {
  const sections = written("rulebook.sections");
  const title = say("rulebook.title");
  return html`
    <${Frame} title=${title}>
      <article class="panel narrow rulebook">
        <h1>${title}</h1>
        ${written("rulebook.opening").map(block)}
        <div class="row contents" role="group" aria-label=${say("rulebook.contents")}>
          ${sections.map(({ title }, index) => html`<button class="button small" onClick=${() => goTo(index)}>${title}</button>`)}
        </div>
        ${sections.map(({ title, blocks }) => html`<h2 tabindex="-1">${title}</h2>${blocks.map(block)}`)}
        ${Object.entries(GROUPS).map(([group, options]) => html`<h3>${say(`options.groups.${group}`)}</h3>${options.map(houseRule)}`)}
      </article>
    <//>
  `;
}
