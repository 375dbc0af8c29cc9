import { Phrase } from "../cards/suits.js";
import { html } from "../preact.js";
import { say } from "../words.js";
import { Icon } from "./icon.js";

export const Failure = ({ error }) =>
  error ? html`<p class="failure" role="alert"><${Phrase} text=${error.message} /></p>` : null;

export const Loading = () => html`<p class="loading" role="status">${say("One moment…", "Минутку…")}</p>`;

export const Verdict = ({ good, children }) => html`
  <div class="verdict ${good ? "good" : "bad"}" role="status">
    <${Icon} name=${good ? "check" : "alert"} />
    <div>${children}</div>
  </div>
`;

export const DeadEnd = ({ title, children }) => html`
  <section class="panel narrow dead-end">
    <h1>${title}</h1>
    ${children && html`<p>${children}</p>`}
    <a class="button" href="#/">${say("To the start", "На главную")}</a>
  </section>
`;
