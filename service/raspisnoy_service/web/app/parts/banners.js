// What is said above every screen. Banners take room of their own, so that they cover nothing.

import { CallLine } from "../alerts/signals.js";
import { stalled } from "../core/api.js";
import { dismiss, notices } from "../core/notices.js";
import { Observable, useObserved } from "../core/observable.js";
import { html } from "../core/preact.js";
import { forgetful } from "../core/storage.js";
import { say } from "../core/words.js";
import { IconButton } from "./icon.js";

// A single failed request that succeeds at the next try is not worth a fright.
const GRACE_MS = 600;

const offline = new Observable(false);
let grace = null;
stalled.watch((waiting) => {
  if (waiting) {
    grace ??= setTimeout(() => offline.set(true), GRACE_MS);
  } else {
    clearTimeout(grace);
    grace = null;
    offline.set(false);
  }
});

/** Standing notices that the user has closed. */
const read = new Observable([]);

/** `notice` stands for as long as it is given, unless the user closes it. */
export function Banners({ notice }) {
  const closed = useObserved(read);
  const mark = (text) => `${location.hash.split("/", 3)} ${text}`;
  const standing = [useObserved(forgetful) && say("frame.forgetful"), notice].filter((text) => text && !closed.includes(mark(text)));
  const banner = (text, onClose) => html`
    <div class="banner" key=${text}><p>${text}</p>${onClose && html`<${IconButton} name="close" label=${say("common.close")} onClick=${onClose} />`}</div>
  `;
  return html`
    <div class="banners" role="status">
      ${useObserved(offline) && banner(say("frame.offline"))}
      ${standing.map((text) => banner(text, () => read.set([...closed, mark(text)])))}
      ${useObserved(notices).map((text) => banner(text, () => dismiss(text)))}
      <${CallLine} />
    </div>
  `;
}
