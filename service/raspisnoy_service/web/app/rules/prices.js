// Each kind of round's own figures: in words, and as fields.

import { html } from "../core/preact.js";
import { figure, kindName, say } from "../core/words.js";
import { Fold, NumberField } from "../parts/fields.js";
import { hasBids, KINDS } from "./rounds.js";

const MOST = 1000;
const WITH_BIDS = ["exact", "pass", "overtrick", "undertrick", "all_tricks", "all_tricks_missed"];
const WITHOUT_BIDS = ["trick", "none", "all"];
const PLAIN = { exact: 10, pass: 5, overtrick: 1, undertrick: -10, misere: -10, golden: 10 };
const TWICE = { all_tricks: "exact", all_tricks_missed: "undertrick" };

export const figuresOf = (kind) => (hasBids(kind) ? WITH_BIDS : WITHOUT_BIDS);

/** What an empty field stands for, or null if nothing is paid. `rules` must hold every option. A test holds it to the service's. */
export function unlessGiven(kind, name, rules) {
  if (name === "all") return null;
  if (name === "none") return kind === "misere" ? rules.clean_misere_bonus : 0;
  if (name in TWICE) return 2 * (rules.prices[kind]?.[TWICE[name]] ?? unlessGiven(kind, TWICE[name], rules));
  return PLAIN[hasBids(kind) ? name : kind] * (kind === "simple" ? 1 : rules.special_multiplier);
}

const given = (prices, kind) => figuresOf(kind).filter((name) => prices[kind]?.[name] != null);

export const pricesInWords = (prices) =>
  KINDS.flatMap((kind) =>
    given(prices, kind).map((name) =>
      say("prices.line", { kind: kindName(kind), figure: say(`prices.figures.${name}`).toLowerCase(), points: prices[kind][name] }),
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
        hint=${howPaid(name, rules)}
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
