// The audit's verdict, this browser's own check of its seals, and the files for checking elsewhere.

import { Failure, Loading, Verdict } from "../parts/notices.js";
import { Download } from "../parts/share.js";
import { html } from "../preact.js";
import { useReply } from "../requests.js";
import { kept } from "../wallet.js";
import { say } from "../words.js";

export function Proof({ game, view }) {
  const edition = [view.status, view.last_round?.number];
  const exported = () => game.ask("GET", "/export", { file: true });
  const audit = useReply((signal) => game.get("/audit", signal), edition);
  const seals = useReply((signal) => compareSeals(game, signal), edition);
  const { count, broken } = seals.reply ?? {};
  // A seal from the round in play is newer than any export yet, and would leave `verify` without a verdict.
  const sealFile = async () => {
    const { seq } = JSON.parse((await (await exported()).text()).trimEnd().split("\n").at(-1));
    const wanted = kept(game.id).seals.filter((seal) => seal.seq <= seq || broken.some(({ hash }) => hash === seal.hash));
    return new Blob((wanted.length ? wanted : kept(game.id).seals).map((seal) => `${JSON.stringify(seal)}\n`));
  };
  return html`
    <section class="panel stack proof">
      <h2>${say("Was it fair?", "Всё ли честно?")}</h2>
      <${Failure} error=${audit.error ?? seals.error} />
      ${audit.reply ? html`<${Verdict} good=${audit.reply.ok}>${verdict(audit.reply, view)}<//>` : !audit.error && html`<${Loading} />`}
      ${count > 0 && html`<${Verdict} good=${broken.length === 0}>${sealsInWords(count, broken)}<//>`}
      <div class="row">
        <${Download} name="raspisnoy-${game.id}.jsonl" load=${exported}>${say("Export", "Журнал")}<//>
        ${count > 0 && html`<${Download} name="raspisnoy-${game.id}.seals.jsonl" load=${sealFile}>${say("My seals", "Мои печати")}<//>`}
      </div>
      <small>${say("To check without trusting the service:", "Проверить, не доверяя сервису:")} <code>raspisnoy verify</code></small>
    </section>
  `;
}

/** Each kept seal's event must still be in the log, with the same hash. */
async function compareSeals(game, signal) {
  const { seals } = kept(game.id);
  const needed = Math.max(0, ...seals.map(({ seq }) => seq));
  const hashes = new Map();
  for (let after = 0; after < needed; ) {
    const { events, next } = await game.get(`/events?after=${after}`, signal);
    if (events.length === 0) break;
    for (const { seq, hash } of events) hashes.set(seq, hash);
    after = next;
  }
  return { count: seals.length, broken: seals.filter(({ seq, hash }) => hashes.get(seq) !== hash) };
}

function verdict({ ok, findings }, view) {
  if (!ok) {
    return html`
      ${say("The audit found faults in this game’s record:", "Проверка нашла ошибки в записи игры:")}
      <ul>${findings.map(({ detail }) => html`<li>${detail}</li>`)}</ul>
    `;
  }
  return view.practice
    ? say(
        "The audit finds every move legal and every score right. A practice game claims no fair deal.",
        "Проверка пройдена: все ходы по правилам, счёт верен. За честность раздач учебная игра не ручается.",
      )
    : say(
        "The audit finds no deal changed, every move legal and every score right.",
        "Проверка пройдена: раздачи не менялись, все ходы по правилам, счёт верен.",
      );
}

const sealsInWords = (count, broken) =>
  broken.length === 0
    ? say(
        `The log matches every seal that this browser has kept (${count}).`,
        `Журнал сходится со всеми печатями, которые сохранил этот браузер (${count}).`,
      )
    : say(
        `The log has changed since this browser kept a seal of event ${broken[0].seq}. Save your seals: they are your proof.`,
        `Журнал изменился с тех пор, как браузер сохранил печать события ${broken[0].seq}. Скачайте печати: это ваше доказательство.`,
      );
