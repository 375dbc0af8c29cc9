// What this browser's user has chosen.

import { Observable } from "./observable.js";
import { load, save } from "./storage.js";

const darkSystem = matchMedia("(prefers-color-scheme: dark)");

export const preferences = new Observable({
  language: null, // the browser's
  theme: "auto",
  pace: "normal",
  name: "",
  createKey: "",
  // Of a game against bots.
  players: 4,
  length: "full",
  level: "normal",
  ...load("preferences"),
});

export function prefer(changes) {
  save("preferences", { ...load("preferences"), ...changes });
  preferences.update(changes);
}

function apply() {
  const { theme } = preferences.value;
  document.documentElement.dataset.theme = theme === "auto" ? (darkSystem.matches ? "dark" : "light") : theme;
}

apply();
preferences.watch(apply);
darkSystem.addEventListener("change", apply);
