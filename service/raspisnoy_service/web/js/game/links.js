// The links that let others, or another device, into a game.

import { Failure } from "../parts/notices.js";
import { ShareLink } from "../parts/share.js";
import { html } from "../preact.js";
import { useAction } from "../requests.js";
import { keepTokens, watchingToken } from "../wallet.js";
import { say } from "../words.js";
import { linkTo } from "./admission.js";

const onThisMachineOnly = /^(localhost|127\.|\[::1\])/.test(location.hostname);

export function Invitation({ game }) {
  const flag = html`<code class="nowrap">--host 0.0.0.0</code>`;
  const local = say(
    html`This address opens on this computer only. For other devices, start the service with ${flag} and open the page by the computer’s network address.`,
    html`Этот адрес откроется только на этом компьютере. Для других устройств запустите сервис с ${flag} и откройте страницу по сетевому адресу компьютера.`,
  );
  const hint = onThisMachineOnly ? local : say("Whoever has it can take a seat.", "По ней может сесть за стол любой.");
  const link = linkTo(game.id, { invite: game.tokens.invite });
  return html`<${ShareLink} label=${say("Invitation link", "Ссылка-приглашение")} hint=${hint} link=${link} />`;
}

export function Links({ game, view }) {
  const { seat, host, invite } = game.tokens;
  const watch = watchingToken(view);
  const inviting = invite && view.status === "waiting";
  const { error, run } = useAction();
  async function renew(kind) {
    const { token } = await game.ask("POST", "/tokens", { token: host, body: { kind } });
    keepTokens(game.id, { [kind]: token });
  }
  async function renewAll() {
    await renew("invite");
    await renew("watch");
  }
  return html`
    ${inviting && html`<${Invitation} game=${game} />`}
    ${watch !== undefined &&
    html`<${ShareLink} label=${say("Link for watchers", "Ссылка для зрителей")} link=${linkTo(game.id, { watch })} />`}
    ${(seat || host) &&
    html`<${ShareLink}
      label=${say("Your own link, for another device", "Ваша ссылка для другого устройства")}
      hint=${say("Keep it to yourself: whoever has it acts as you.", "Никому не давайте: по ней можно действовать за вас.")}
      link=${linkTo(game.id, { seat, host })}
    />`}
    ${host &&
    html`<button class="button small" onClick=${() => run(renewAll)}>
      ${say("Replace the invitation and the watchers’ link", "Заменить приглашение и ссылку для зрителей")}
    </button>`}
    <${Failure} error=${error} />
  `;
}
