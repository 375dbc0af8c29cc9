// What every screen has around it: the top bar, the settings and word of the connection.

import { stalled } from "../api.js";
import { useObserved } from "../observable.js";
import { html, useEffect, useState } from "../preact.js";
import { prefer, preferences } from "../preferences.js";
import { forgetful } from "../storage.js";
import { language, say } from "../words.js";
import { Dialog } from "./dialog.js";
import { Segments } from "./fields.js";
import { IconButton } from "./icon.js";

/** `links` are [href, label, whether it is this screen]. */
export function Frame({ title, links, tools, layout = "page", children }) {
  const [settingsOpen, setSettingsOpen] = useState(false);
  const brand = say("Raspisnoy", "Расписной");
  useEffect(() => {
    document.title = title ? `${title} · ${brand}` : brand;
  }, [title, brand]);
  const other = language() === "ru" ? ["en", "EN", "English"] : ["ru", "RU", "Русский"];
  return html`
    <header class="top">
      <a class="brand" href="#/" aria-label=${brand}><img src="static/icon.svg" alt="" /><span>${brand}</span></a>
      <nav>
        ${(links ?? siteLinks()).map(
          ([to, label, here]) => html`<a href=${to} aria-current=${here ? "page" : null}>${label}</a>`,
        )}
      </nav>
      ${tools}
      <button class="icon-button language" lang=${other[0]} title=${other[2]} onClick=${() => prefer({ language: other[0] })}>
        ${other[1]}
      </button>
      <${IconButton} name="settings" label=${say("Settings", "Настройки")} onClick=${() => setSettingsOpen(true)} />
    </header>
    <main class=${layout}><${Warnings} />${children}</main>
    ${settingsOpen && html`<${Settings} onClose=${() => setSettingsOpen(false)} />`}
  `;
}

const siteLinks = () =>
  [
    ["#/rules", say("Rules", "Правила")],
    ["#/sheet", say("Check a sheet", "Проверка записи")],
  ].map(([to, label]) => [to, label, location.hash === to]);

function Warnings() {
  const waiting = useObserved(stalled) > 0;
  const unsaved = useObserved(forgetful);
  const lost = say(
    "The service is not answering. Nothing is lost; trying again…",
    "Сервис не отвечает. Ничего не потеряно, пробуем снова…",
  );
  const blocked = say(
    "This browser will not store anything. Copy your own link from “This table” before you reload.",
    "Браузер ничего не сохраняет. Прежде чем обновлять страницу, скопируйте свою ссылку в меню «Этот стол».",
  );
  return html`
    <div class="banners" role="status">
      ${waiting && html`<p class="banner offline">${lost}</p>`}
      ${unsaved && html`<p class="banner">${blocked}</p>`}
    </div>
  `;
}

function Settings({ onClose }) {
  const setting = (name, label, options) => html`
    <${Segments} label=${label} options=${options} value=${preferences.value[name]} onChange=${(value) => prefer({ [name]: value })} />
  `;
  return html`
    <${Dialog} title=${say("Settings", "Настройки")} onClose=${onClose}>
      ${setting("language", say("Language", "Язык"), [
        ["en", html`<span lang="en">English</span>`],
        ["ru", html`<span lang="ru">Русский</span>`],
      ])}
      ${setting("theme", say("Colours", "Оформление"), [
        ["auto", say("Automatic", "Авто")],
        ["light", say("Light", "Светлое")],
        ["dark", say("Dark", "Тёмное")],
      ])}
      ${setting("pace", say("Pace of the others’ moves", "Темп чужих ходов"), [
        ["slow", say("Slow", "Медленно")],
        ["normal", say("Normal", "Обычно")],
        ["fast", say("Fast", "Быстро")],
        ["instant", say("Instant", "Сразу")],
      ])}
    <//>
  `;
}
