// What the user must be told on whichever screen they now are.

import { Observable } from "./observable.js";
import { say } from "./words.js";

export const notices = new Observable([]);

export const tell = (text) => notices.set([...new Set([...notices.value, text])]);

export const dismiss = (text) => notices.set(notices.value.filter((other) => other !== text));

/** For a refusal that comes when the button that asked has left the screen. */
export const tellRefusal = (error) => tell(say("problems.refused_late", { reason: error.message }));
