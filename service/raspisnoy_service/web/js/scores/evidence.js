// Why one figure on the score sheet is what it is.

import { TrickRow } from "../cards/card.js";
import { Phrase, suitName } from "../cards/suits.js";
import { Dialog } from "../parts/dialog.js";
import { Form, TextField } from "../parts/fields.js";
import { Failure, Loading, Verdict } from "../parts/notices.js";
import { html, useState } from "../preact.js";
import { useAction, useReply } from "../requests.js";
import { gameHref } from "../route.js";
import { ruleInWords } from "../rules/options.js";
import { cardCount, figure, kindName, moment, namesOf, roundName, say, signed, typedNumber } from "../words.js";
import { Adjust } from "./adjust.js";

export function Evidence({ game, view, round, seat, onClose }) {
  const path = `/scores/${round}/${seat}`;
  const { reply: line, error } = useReply((signal) => game.get(path, signal), [path, view.seats[seat].total]);
  const names = namesOf(view);
  return html`
    <${Dialog} title="${roundName(round)} · ${names[seat]}" onClose=${onClose}>
      <${Failure} error=${error} />
      ${!line && !error && html`<${Loading} />`}
      ${line &&
      html`
        <${Sum} line=${line} />
        <${Claim} game=${game} path=${path} />
        <${Moves} id=${game.id} line=${line} names=${names} />
        ${game.tokens.host && html`<${Adjust} game=${game} round=${round} seat=${seat} />`}
      `}
    <//>
  `;
}

function Sum({ line }) {
  const trump = line.trump ? say(`${suitName(line.trump)} are trumps`, `козырь — ${suitName(line.trump)}`) : say("no trump", "без козыря");
  return html`
    <div class="sum">
      <b class=${line.points < 0 ? "loss" : "gain"}>${signed(line.points)}</b>
      <p>${line.explanation}<small>${[kindName(line.kind), cardCount(line.cards), trump].join(" · ")}</small></p>
    </div>
    ${line.adjustments.map(
      ({ points, reason, at }) => html`
        <div class="sum adjustment">
          <b>${signed(points)}</b>
          <p><bdi>${reason}</bdi><small>${say("The host’s adjustment", "Поправка хозяина")} · ${moment(at)}</small></p>
        </div>
      `,
    )}
  `;
}

function Claim({ game, path }) {
  const [typed, setTyped] = useState("");
  const [answer, setAnswer] = useState(null);
  const { busy, error, run } = useAction();
  async function ask() {
    setAnswer(null);
    const claimed = typedNumber(typed);
    if (claimed === null) throw new Error(say("Type a number, such as 20 or −7.5.", "Введите число, например 20 или −7,5."));
    setAnswer(await game.get(`${path}?claimed=${claimed}`));
  }
  return html`
    <${Form} class="inline-form" onSubmit=${() => run(ask)}>
      <${TextField} label=${say("Points that you expected", "Сколько очков вы ожидали")} value=${typed} onChange=${setTyped} required maxlength="10" />
      <button class="button" aria-busy=${busy}>${say("Compare", "Сравнить")}</button>
      <${Failure} error=${error} />
    <//>
    ${answer && html`<${Verdict} good=${answer.agrees}>${comparison(answer)}<//>`}
  `;
}

function comparison({ agrees, claimed, points, explained_by: changes }) {
  const [theirs, ours] = [figure(claimed), figure(points)];
  if (agrees) return say(`Yes, the rules give ${ours}.`, `Да, по правилам выходит ${ours}.`);
  const differs = say(`This table’s rules give ${ours}, not ${theirs}.`, `По правилам этого стола выходит ${ours}, а не ${theirs}.`);
  if (changes.length === 0) {
    return `${differs} ${say("No other house rule gives that either: check the bid and the tricks below.", "С другими домашними правилами столько тоже не выйдет: проверьте заказ и взятки ниже.")}`;
  }
  return html`
    ${differs} ${say("You would be right at a table that plays:", "Вы были бы правы при таком правиле:")}
    <ul>${changes.map(({ option, value }) => html`<li>${ruleInWords(option, value).join(": ")}</li>`)}</ul>
  `;
}

function Moves({ id, line: { bid, tricks, taken }, names }) {
  const makers = { player: "", bot: say(" · by a bot", " · ход бота"), timeout: say(" · time ran out", " · время вышло") };
  return html`
    <h3>${say(`Tricks taken: ${taken} of ${tricks.length}`, `Взяток в коне: ${tricks.length}, взято: ${taken}`)}</h3>
    <ol class="moves">
      ${bid &&
      html`
        <li class="row spread">
          <b>${bid.tricks ? say(`Bid ${bid.tricks}`, `Заказ ${bid.tricks}`) : say("Pass", "Пас")}${makers[bid.by]}</b>
          <a href=${gameHref(id, "replay", bid.move)}>${say("Replay the bid", "Заказ в повторе")}</a>
        </li>
      `}
      ${tricks.map(
        ({ trick, plays, winner, won, explanation }) => html`
          <li class=${won ? "taken" : ""}>
            <div class="row spread">
              <b>${say("Trick", "Взятка")} ${trick} · ${won ? say("taken", "взята") : say("lost", "отдана")}</b>
              <a href=${gameHref(id, "replay", plays.at(-1).move)}>${say(`Replay trick ${trick}`, `Взятка ${trick} в повторе`)}</a>
            </div>
            <${TrickRow} plays=${plays} winner=${winner} names=${names} />
            <small><${Phrase} text=${explanation} /></small>
          </li>
        `,
      )}
    </ol>
  `;
}
