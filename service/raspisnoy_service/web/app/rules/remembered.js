// The house rules that this browser last set up a table with.

import { load, save } from "../core/storage.js";

export const lastRules = () => load("rules") ?? {};

export const rememberRules = (rules) => save("rules", rules);
