import { Phrase } from "../cards/suits.js";
import { html } from "../core/preact.js";
import { say } from "../core/words.js";
import { Icon } from "./icon.js";

export const Failure = ({ error }) =>
  error ? html`<p class="failure" role="alert"><${Phrase} text=${error.message} /></p>` : null;

export const Loading = () => html`<p class="loading" role="status">${say("common.loading")}</p>`;

export const Verdict = ({ good, children }) => html`
  <div class="verdict ${good ? "good" : "bad"}" role="status">
    <${Icon} name=${good ? "check" : "alert"} />
    <div>${children}</div>
  </div>
`;

export const Abandoned = ({ view }) => view.status === "abandoned" && html`<p class="abandoned">${say("game.abandoned_note")}</p>`;

export const NoSuchPage = () => html`<${DeadEnd} title=${say("frame.no_such_page")} />`;

export const DeadEnd = ({ title, children }) => html`
  <section class="panel narrow dead-end">
    <h1>${title}</h1>
    ${children && html`<p>${children}</p>`}
    <a class="button" href="#/">${say("common.to_the_start")}</a>
  </section>
`;
