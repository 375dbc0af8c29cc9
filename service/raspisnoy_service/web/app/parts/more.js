import { html } from "../core/preact.js";
import { say } from "../core/words.js";

/** The button under a list that goes on. */
export const More = (props) => html`<button type="button" class="button small" ...${props}>${say("lists.more")}</button>`;
