// Each kind of round's own figures: in words, and as fields.

import { html } from "../core/preact.js";
import { figure, kindName, say } from "../core/words.js";
import { Fold, NumberField } from "../parts/fields.js";
import { KINDS, LIMITS, PRICES, TWICE } from "./book.js";

const MOST = LIMITS.price;

export const figuresOf = (kind) => Object.keys(PRICES[1][kind]);

/** What an empty field stands for, or null if nothing is paid. `rules` must hold every option. */
export function unlessGiven(kind, name, rules) {
  if (name === "none" && kind === "misere") return rules.clean_misere_bonus;
  const single = rules.prices[kind]?.[TWICE[name]];
  return single == null ? PRICES[rules.special_multiplier][kind][name] : 2 * single;
}

const given = (prices, kind) => figuresOf(kind).filter((name) => prices[kind]?.[name] != null);

const EACH = { exact: true, overtrick: true, undertrick: true, ...TWICE };

export const pricesInWords = (prices, { overtrick } = {}) =>
  KINDS.flatMap((kind) =>
    given(prices, kind).map((name) =>
      say(name in EACH && (name !== "overtrick" || overtrick !== "flat") ? "prices.line_each" : "prices.line", {
        kind: kindName(kind),
        figure: say(`prices.figures.${name}`).toLowerCase(),
        points: prices[kind][name],
      }),
    ),
  );

const withoutEmpty = (object) => Object.fromEntries(Object.entries(object).filter(([, value]) => value != null));

export function PriceFields({ rules, onChange }) {
  const { prices } = rules;
  function set(kind, name, points) {
    const figures = withoutEmpty({ ...prices[kind], [name]: points });
    onChange(withoutEmpty({ ...prices, [kind]: Object.keys(figures).length > 0 ? figures : null }));
  }
  const field = (kind, name) => {
    const usual = unlessGiven(kind, name, rules);
    return html`
      <${NumberField}
        optional
        label=${say(`prices.figures.${name}`)}
        hint=${usual < 0 && prices[kind]?.[name] > 0 ? html`<b class="doubt">${say("prices.not_a_penalty", { points: prices[kind][name] })}</b>` : howPaid(name, rules)}
        placeholder=${usual === null ? "—" : figure(usual)}
        value=${prices[kind]?.[name] ?? null}
        fits=${(points) => Number.isInteger(points * 2) && Math.abs(points) <= MOST}
        fault=${say("prices.fault", { most: MOST })}
        onChange=${(points) => set(kind, name, points)}
      />
    `;
  };
  return html`
    <div class="prices whole">
      <p class="quiet">${say("prices.hint")}</p>
      ${KINDS.map(
        (kind) => html`<${Fold} title=${kindName(kind)} changes=${given(prices, kind).length}>${figuresOf(kind).map((name) => field(kind, name))}<//>`,
      )}
    </div>
  `;
}

function howPaid(name, rules) {
  if (name in TWICE && !rules.double_all_tricks) return say("prices.not_doubled");
  const option = { overtrick: "overtrick", undertrick: "undertrick", all_tricks_missed: "undertrick" }[name];
  return option ? say(`options.${option}.names.${rules[option]}`) : say(`prices.paid.${name}`);
}
