// A club's lists, which the service gives a page at a time.

import { html, useState } from "../core/preact.js";
import { useReply } from "../core/requests.js";
import { More } from "../parts/more.js";
import { ask } from "./access.js";

/** The pages asked for so far, and the button for one more. */
export function usePages(id, path, query, edition) {
  const asked = JSON.stringify([id, path, query]);
  const [wanted, setWanted] = useState({});
  const count = wanted[asked] ?? 1;
  async function load(signal) {
    const pages = [];
    do {
      const given = Object.entries({ ...query, cursor: pages.at(-1)?.cursor }).filter(([, value]) => value);
      pages.push(await ask(id, "GET", `${path}?${new URLSearchParams(given)}`, { signal }));
    } while (pages.length < count && pages.at(-1).cursor);
    return { asked, pages };
  }
  const { reply, error } = useReply(load, [asked, count, edition]);
  const pages = reply?.asked === asked ? reply.pages : null;
  const more = pages?.at(-1).cursor && html`<${More} onClick=${() => setWanted({ [asked]: count + 1 })} />`;
  return { pages, error, more };
}
