// Sentences in the reader's language. They stand in `words/<language>/<topic>.toml`, and the service sends them all
// as one file. What a language lacks is said in English.
//
// A sentence takes its facts in braces:
//
//   {name}                 text or markup as it is; a number as a figure
//   {points:signed}        a figure with a plus above zero
//   {count:trick|tricks}   the word in the count's plural form, in the order of PLURALS

import { preferences } from "./preferences.js";

const ENGLISH = "en";
const NO_BREAK = "\u00a0";
const PLURALS = ["zero", "one", "two", "few", "many", "other"];

let books = {};

/** No line then begins with a dash, or ends within a sum. */
export const unbroken = (text) => text.replace(/ (?=[—×=])|(?<=[×=]) /g, NO_BREAK);

export async function loadWords() {
  const reply = await fetch("static/words.json");
  if (!reply.ok) throw new Error(`words.json: ${reply.status}`);
  adoptWords(await reply.json());
}

/** `given` has the sentences by language, then by `topic.key`. */
export function adoptWords(given) {
  books = JSON.parse(unbroken(JSON.stringify(given)));
  const apply = () => (document.documentElement.lang = language());
  apply();
  preferences.watch(apply);
}

/** Each language's tag, and its name for itself. */
export const languages = () => Object.keys(books).map((tag) => [tag, books[tag]["common.language"] ?? tag]);

export const language = () =>
  [preferences.value.language, ...navigator.languages.map((tag) => tag.split("-")[0])].find((tag) => books[tag]) ?? ENGLISH;

/** What stands under a key as it is written, be it a list or a table; undefined if nothing does. */
export const written = (key) => books[language()][key] ?? books[ENGLISH][key];

/** A string, unless a fact is markup. */
export function say(key, facts = {}) {
  const parts = (written(key) ?? key).split(/\{(.+?)\}/).map((part, index) => {
    if (index % 2 === 0) return part;
    const [name, form] = part.split(":");
    return spoken(facts[name], form);
  });
  return parts.every((part) => typeof part === "string") ? parts.join("") : parts;
}

function spoken(fact, form) {
  if (form === "signed") return signed(fact);
  if (form) return plural(fact, form.split("|"));
  return typeof fact === "number" ? figure(fact) : fact;
}

const formats = new Map();

/** Making one of Intl's formats takes long, and a score sheet has hundreds of figures. */
function intl(kind, options, locale = language()) {
  const key = JSON.stringify([kind, locale, options]);
  if (!formats.has(key)) formats.set(key, new Intl[kind](locale, options));
  return formats.get(key);
}

function plural(count, forms) {
  const rules = intl("PluralRules");
  const { pluralCategories } = rules.resolvedOptions();
  return forms[PLURALS.filter((each) => pluralCategories.includes(each)).indexOf(rules.select(count))] ?? forms.at(-1);
}

/** Points, or money as a decimal string, with a true minus and the language's decimal mark. */
export function figure(number) {
  const digits = { minimumFractionDigits: String(number).split(".")[1]?.length ?? 0 };
  return intl("NumberFormat", { useGrouping: false, ...digits }).format(number || 0).replace("-", "−");
}

export const signed = (number) => (Number(number) > 0 ? "+" : "") + figure(number);

/** A figure as people type it, or null. */
export function typedNumber(text) {
  const plain = text.trim().replace(",", ".").replace(/^[−–—]/, "-");
  return /^[+-]?\d+(\.\d+)?$/.test(plain) ? Number(plain) : null;
}

export const listed = (items) => intl("ListFormat").format(items);

export function day(time, clock = {}) {
  const year = new Date(time).getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const regional = navigator.languages.find((tag) => tag.startsWith(`${language()}-`));
  return intl("DateTimeFormat", { year, day: "numeric", month: "short", ...clock }, regional).format(new Date(time)).replaceAll(" ", NO_BREAK);
}

export const moment = (time) => day(time, { hour: "numeric", minute: "2-digit" });

/** To the second, and by the 24-hour clock, which fits under a card. */
export const clockTime = (time) => intl("DateTimeFormat", { timeStyle: "medium", hourCycle: "h23" }).format(new Date(time));

export function duration(seconds, unitDisplay = "long") {
  const [unit, length] = Object.entries({ day: 86400, hour: 3600, minute: 60, second: 1 }).find(([, each]) => seconds % each === 0);
  return intl("NumberFormat", { style: "unit", unit, unitDisplay }).format(seconds / length);
}

/** Short facts on one line; the falsy ones are left out. */
export const dotted = (...facts) => facts.filter(Boolean).join(" · ");

export const cardCount = (count) => say("common.cards", { count });
export const kindName = (kind) => say(`common.kinds.${kind}`);
export const roundName = (number) => say("common.round_number", { number });
export const callName = (call) => say(`cards.calls.${call}`);

export function seatName({ name, bot, open, member }, seat) {
  if (name) return name;
  if (member) return say("club.erased_seat", { number: seat + 1 });
  return open ? say("common.open_seat") : say(bot ? "common.bot" : "common.player", { number: seat + 1 });
}

/** Equal names are told apart by their seats' numbers, as the service's sentences do. */
export function namesOf({ seats }) {
  const repeated = ({ name }) => name && seats.filter((other) => other.name === name).length > 1;
  return seats.map((player, seat) => (repeated(player) ? `${player.name} (${seat + 1})` : seatName(player, seat)));
}
