// English and Russian. Every text stands in both where it is used; the game's own terms are here.

import { preferences } from "./preferences.js";

export const language = () => preferences.value.language;

export const say = (english, russian) => (language() === "ru" ? russian : english);

/** `counted(3, "card cards", "карта карты карт")` */
export function counted(count, english, russian) {
  const form = ["one", "few", "many"].indexOf(new Intl.PluralRules("ru").select(count));
  return `${figure(count)} ${say(english.split(" ")[count === 1 ? 0 : 1], russian.split(" ")[form < 0 ? 1 : form])}`;
}

export const cardCount = (count) => counted(count, "card cards", "карта карты карт");
export const roundCount = (count) => counted(count, "round rounds", "кон кона конов");
export const playerCount = (count) => counted(count, "player players", "игрок игрока игроков");

/** Points or money, with a true minus and the language's decimal mark. */
export const figure = (number) => String(number).replace("-", "−").replace(".", say(".", ","));

export const signed = (number) => (Number(number) > 0 ? "+" : "") + figure(number);

/** A figure as people type it, or null. */
export function typedNumber(text) {
  const plain = text.trim().replace(",", ".").replace(/^[−–—]/, "-");
  return /^[+-]?\d+(\.\d+)?$/.test(plain) ? Number(plain) : null;
}

export const listed = (items) => new Intl.ListFormat(language()).format(items);

export const moment = (time) =>
  new Date(time).toLocaleString(language(), { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });

export function duration(seconds) {
  if (seconds % 86400 === 0) return counted(seconds / 86400, "day days", "день дня дней");
  if (seconds % 3600 === 0) return counted(seconds / 3600, "hour hours", "час часа часов");
  if (seconds % 60 === 0) return counted(seconds / 60, "minute minutes", "минута минуты минут");
  return counted(seconds, "second seconds", "секунда секунды секунд");
}

const KINDS = {
  simple: ["Simple", "Простой"],
  no_trump: ["No trump", "Бескозырка"],
  blind: ["Blind", "Тёмная"],
  misere: ["Misère", "Мизер"],
  golden: ["Golden", "Золотая"],
};
export const kindName = (kind) => say(...KINDS[kind]);

const STATUSES = {
  waiting: ["Waiting for players", "Ждёт игроков"],
  running: ["In play", "Идёт"],
  finished: ["Finished", "Окончена"],
  abandoned: ["Abandoned", "Прервана"],
};
export const statusName = (status) => say(...STATUSES[status]);

export const roundName = (number) => say(`Round ${number}`, `Кон ${number}`);

export const callName = (call) => (call === "high" ? say("High", "Старший") : say("Low", "Младший"));

export function seatName({ name, bot, open }, seat) {
  if (name) return name;
  if (open) return say("Open seat", "Свободно");
  return `${bot ? say("Bot", "Бот") : say("Player", "Игрок")} ${seat + 1}`;
}

export const namesOf = (view) => view.seats.map(seatName);
