// One club's screens, at #/club/ID/TAB/…

import { waitsOf } from "../alerts/waits.js";
import { tell } from "../core/notices.js";
import { useObserved } from "../core/observable.js";
import { html, useEffect, useLayoutEffect, useState } from "../core/preact.js";
import { useReply } from "../core/requests.js";
import { gameHref, replace } from "../core/route.js";
import { keep, keptClub, tokensChanged } from "../core/wallet.js";
import { say } from "../core/words.js";
import { Frame } from "../parts/frame.js";
import { More } from "../parts/more.js";
import { Loading, NoSuchPage } from "../parts/notices.js";
import { ask, clubHref, hasTokens, readClub } from "./access.js";
import { Arrival, Invited, Refused } from "./arrival.js";
import { Founding } from "./founding.js";
import { Games } from "./games.js";
import { Member } from "./member.js";
import { Members } from "./members.js";
import { NewGame } from "./newgame.js";
import { useEdition, useMembersGames } from "./news.js";
import { ClubRecord } from "./record.js";
import { LeftInDebt, SaveYourLink } from "./reminders.js";
import { Standings } from "./standings.js";
import { useWaiting } from "./waiting.js";

/** By the word after the club's id: the screen, and the tab that it lies under. */
const SCREENS = new Map([
  [undefined, [Games, "games"]],
  ["new", [NewGame, "games"]],
  ["standings", [Standings, "standings"]],
  ["record", [ClubRecord, "standings"]],
  ["members", [Members, "members"]],
  ["member", [Member, "members"]],
]);
const TABS = { games: [], standings: ["standings"], members: ["members"] };

const isId = (text) => /^[\w-]+$/.test(text ?? "");

export function Club({ path: [id, screen, item], query }) {
  if (id === "new") return html`<${Founding} from=${query.get("from")} />`;
  const known = ["game", "member"].includes(screen) ? isId(item) : SCREENS.has(screen);
  if (!isId(id) || !known) return html`<${Frame}><${NoSuchPage} /><//>`;
  if (hasTokens(query)) return html`<${Arrival} key=${id} id=${id} query=${query} />`;
  if (screen === "game") return html`<${ToGame} id=${id} game=${item} />`;
  return html`<${Inside} key=${id} id=${id} screen=${screen} item=${item} />`;
}

/** Notes that the game is this club's, so that the club's tokens open it. */
function ToGame({ id, game }) {
  useLayoutEffect(() => {
    keep(game, { club: id });
    replace(gameHref(game));
  }, [game]);
  return null;
}

function Inside({ id, screen, item }) {
  const held = useObserved(tokensChanged);
  const [edition, renew] = useEdition();
  const [memberPages, setMemberPages] = useState(1);
  async function load(signal) {
    const club = await readClub(id, signal);
    for (let page = 1; club?.more_members && page < memberPages; page++) {
      const next = await ask(id, "GET", `?members_after=${encodeURIComponent(club.more_members)}`, { signal });
      Object.assign(club, { members: [...club.members, ...next.members], more_members: next.more_members });
    }
    if (club?.lost.includes("member")) tell(say("club.link_replaced"));
    if (club?.lost.includes("admin") && !club.admin) tell(say("club.admin_replaced"));
    return club;
  }
  const { reply: club, error } = useReply(load, [held, edition, memberPages]);
  const own = useMembersGames(id);
  const waiting = useWaiting([id], [held, edition, own.map((view) => [view.id, waitsOf(view)])]);
  useEffect(() => void (club && renew()), [String(own.map((view) => [view.id, view.status]))]);

  if (club === null || error) return html`<${Refused} id=${id} error=${error} />`;
  if (!club) return html`<${Frame}><${Loading} /><//>`;
  if (club.role === "invite") return html`<${Frame} title=${club.name}><${Invited} club=${club} /><//>`;

  const [Screen, tab] = SCREENS.get(screen);
  const dot = waiting.length > 0 && html`<span class="dot" role="img" aria-label=${say("club.waiting")}></span>`;
  const { tokens } = keptClub(id);
  const links = Object.entries(TABS).map(([name, address]) => [clubHref(id, ...address), [say(`club.tabs.${name}`), name === "games" && dot], name === tab]);
  const moreMembers = club.more_members && html`<${More} onClick=${() => setMemberPages(memberPages + 1)} />`;
  return html`
    <${Frame} title=${club.name} links=${links} layout="page club">
      ${screen !== "new" && html`<${SaveYourLink} club=${club} tokens=${tokens} />`}
      ${screen !== "new" && club.admin && html`<${LeftInDebt} club=${club} edition=${edition} renew=${renew} />`}
      <${Screen} key=${item} club=${club} tokens=${tokens} item=${item} own=${own} waiting=${waiting} edition=${edition} renew=${renew} moreMembers=${moreMembers} />
    <//>
  `;
}
