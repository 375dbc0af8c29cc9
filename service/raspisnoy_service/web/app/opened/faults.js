// @ts-check
// What is wrong with the game in a file.

import { Phrase } from "../cards/suits.js";
import { html } from "../core/preact.js";
import { say, unbroken } from "../core/words.js";
import { Verdict } from "../parts/notices.js";

/** @param {{ title: unknown, faults: { detail: string }[] }} props */
const Faults = ({ title, faults }) =>
  faults.length > 0 &&
  html`<${Verdict}><b>${title}</b><ul>${faults.map(({ detail }) => html`<li><${Phrase} text=${unbroken(detail)} /></li>`)}</ul><//>`;

/** @param {{ findings: { detail: string }[] }} props */
export const Findings = ({ findings }) => html`<${Faults} title=${say("opened.unsound")} faults=${findings} />`;

/** @param {{ differences: { detail: string }[] }} props */
export const Differences = ({ differences }) =>
  html`<${Faults} title=${say("opened.differs", { count: differences.length })} faults=${differences} />`;
