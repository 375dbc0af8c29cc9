// What every screen has around it: the top bar, the banners and the settings.

import { useCallingTitle } from "../alerts/signals.js";
import { html, useLayoutEffect, useState } from "../core/preact.js";
import { prefer, preferences } from "../core/preferences.js";
import { dotted, language, languages, say } from "../core/words.js";
import { Banners } from "./banners.js";
import { Dialog } from "./dialog.js";
import { Segments } from "./fields.js";
import { IconButton } from "./icon.js";

/** `links` are [href, label, whether it is this screen]. `layout` has the class "page", which scrolls, or "room", which fills the window.
 *  `bar` stands between the banners and the screen. */
export function Frame({ title, links, tools, notice, bar, layout = "page", children }) {
  const [settingsOpen, setSettingsOpen] = useState(false);
  const brand = say("frame.brand");
  const shownTitle = useCallingTitle() ?? title;
  // Not useEffect: that waits for a frame, which a hidden tab does not draw, or for a timer, which it delays.
  useLayoutEffect(() => {
    document.title = dotted(shownTitle, brand);
  }, [shownTitle, brand]);
  const all = languages();
  const [next, nextName] = all[(all.findIndex(([tag]) => tag === language()) + 1) % all.length];
  return html`
    <header class="top">
      <a class="brand" href="#/" aria-label=${brand}><img src="static/icon.svg" alt="" /><span>${brand}</span></a>
      <nav>
        ${(links ?? siteLinks()).map(
          ([to, label, here]) => html`<a href=${to} aria-current=${here ? "page" : null}>${label}</a>`,
        )}
      </nav>
      ${tools}
      <button class="icon-button language" lang=${next} title=${nextName} onClick=${() => prefer({ language: next })}>
        ${next.toUpperCase()}
      </button>
      <${IconButton} name="settings" label=${say("settings.title")} onClick=${() => setSettingsOpen(true)} />
    </header>
    <${Banners} notice=${notice} />
    ${bar}
    <main class=${layout}>${children}</main>
    ${settingsOpen && html`<${Settings} onClose=${() => setSettingsOpen(false)} />`}
  `;
}

const siteLinks = () =>
  [
    ["#/rules", say("frame.rules")],
    ["#/sheet", say("frame.sheet")],
  ].map(([to, label]) => [to, label, location.hash === to]);

function Settings({ onClose }) {
  const chosen = { chime: true, ...preferences.value, language: language() };
  const setting = (name, label, options) => html`
    <${Segments} label=${label} options=${options} value=${chosen[name]} onChange=${(value) => prefer({ [name]: value })} />
  `;
  return html`
    <${Dialog} title=${say("settings.title")} onClose=${onClose}>
      ${setting("language", say("settings.language"), languages().map(([tag, name]) => [tag, html`<span lang=${tag}>${name}</span>`]))}
      ${setting("theme", say("settings.colours"), ["auto", "light", "dark"].map((theme) => [theme, say(`settings.themes.${theme}`)]))}
      ${setting("pace", say("settings.pace"), ["slow", "normal", "fast", "instant"].map((pace) => [pace, say(`settings.paces.${pace}`)]))}
      ${setting("chime", say("alerts.chime"), [[true, say("alerts.chime_on")], [false, say("alerts.chime_off")]])}
    <//>
  `;
}
