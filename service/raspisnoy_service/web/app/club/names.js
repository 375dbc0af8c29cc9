// How a club and its members are named.

import { html } from "../core/preact.js";
import { say } from "../core/words.js";
import { Avatar } from "../parts/avatar.js";

const COLOURS = 6;

/** Members may share a name. Those who joined later then have a number after it. */
export function memberName({ id, name }, club) {
  if (!name) return say("club.nameless");
  const namesakes = club.members.filter((other) => other.name === name).sort((a, b) => a.joined_at.localeCompare(b.joined_at));
  const place = namesakes.findIndex((other) => other.id === id);
  return place > 0 ? `${name} (${place + 1})` : name;
}

const colourOf = ({ id }) => [...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % COLOURS;

export const MemberAvatar = ({ member }) => html`<${Avatar} seat=${colourOf(member)} otherwise="?" player=${{ name: member.name }} />`;

/** The heading of a club's tab. */
export const TabHeading = ({ club, title }) => html`<div><p class="quiet who"><bdi>${club.name}</bdi></p><h1>${title}</h1></div>`;
