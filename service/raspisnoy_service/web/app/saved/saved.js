// @ts-check
// A saved page: the replay of the game that this file holds. `#31` in its address opens move 31.

import { html, render } from "../core/preact.js";
import { preferences } from "../core/preferences.js";
import { whole } from "../core/route.js";
import { adoptWords, namesOf, say } from "../core/words.js";
import { HowItEnded } from "../game/ending.js";
import { Differences, Findings } from "../opened/faults.js";
import { recordedSource } from "../replay/sources.js";
import { Viewer } from "../replay/viewer.js";
import { Legend, Paper } from "../scores/paper.js";
import { GameStandings } from "../scores/standings.js";

const packed = Uint8Array.from(atob(document.getElementById("game")?.textContent ?? ""), (char) => char.charCodeAt(0));
const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
const { recording, words } = await new Response(unpacked).json();

preferences.update({ language: document.documentElement.lang });
adoptWords({ en: words, [document.documentElement.lang]: words });

const source = recordedSource(recording);
const { scores, findings, differences } = recording;
const command = html`<code>raspisnoy verify FILE</code>`;

render(
  html`
    ${findings.length > 0 && html`<div class="banner" role="alert"><p>${say("opened.unsound")}</p></div>`}
    <main class="room">
      <${Viewer} source=${source} asked=${{ move: whole(location.hash.slice(1)), eyes: null }}>
        <${Findings} findings=${findings} />
        <${Differences} differences=${differences} />
        ${
          scores &&
          html`
            <section class="panel"><${HowItEnded} view=${source.live} /><${GameStandings} view=${source.live} /></section>
            <section class="panel flush"><${Paper} scores=${scores} names=${namesOf(source.live)} /><${Legend} /></section>
          `
        }
        <p class="quiet">${document.getElementById("export") ? say("opened.saved_with_export", { command }) : say("opened.saved_alone")}</p>
      <//>
    </main>
  `,
  document.getElementById("app"),
);
