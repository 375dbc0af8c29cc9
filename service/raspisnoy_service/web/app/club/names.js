// How a club and its members are named.

import { html } from "../core/preact.js";
import { useReply } from "../core/requests.js";
import { say } from "../core/words.js";
import { Avatar } from "../parts/avatar.js";
import { ask } from "./access.js";

const COLOURS = 6;

/** Members may share a name. Those who joined later then have a number after it. One who has left is marked so. */
export function memberName({ id, name, number, left, left_at: leftAt, merged_into: merged }, club) {
  const gone = left || leftAt;
  if (!name) return gone ? say("club.nameless_leaver", { number }) : say("club.nameless", { number });
  if (gone || merged) return gone ? say("club.leaver", { name }) : say("club.merged", { name });
  const namesakes = club.members.filter((other) => other.name === name).sort((a, b) => a.joined_at.localeCompare(b.joined_at));
  const place = namesakes.findIndex((other) => other.id === id);
  return place > 0 ? `${name} (${place + 1})` : name;
}

/** A member's name by their id. One who is neither `among` those given nor in the club's list is asked for. */
export function Party({ club, id, among = [] }) {
  const known = [...among, ...club.members].find((member) => member.id === id);
  const { reply } = useReply((signal) => !known && ask(club.id, "GET", `/members/${id}?limit=1`, { signal }), [id, !known]);
  const member = known ?? reply;
  return html`<bdi>${member ? memberName(member, club) : "…"}</bdi>`;
}

const colourOf = ({ id }) => [...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % COLOURS;

export const MemberAvatar = ({ member }) => html`<${Avatar} seat=${colourOf(member)} otherwise="?" player=${{ name: member.name }} />`;

/** The heading of a club's tab. */
export const TabHeading = ({ club, title }) => html`<div><p class="quiet who"><bdi>${club.name}</bdi></p><h1>${title}</h1></div>`;
