// Joins a table and plays to the end: node play.js URL GAME_ID INVITE_TOKEN NAME
// The seat is kept in a file. Stop the program and run it again, and it plays on. At the end it keeps the service's
// seal on the game, which `raspisnoy verify --seal` holds against any later export.

import { randomInt } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { Client, Refusal } from "raspisnoy-sdk";

async function main([url, game, invite, name]: string[]) {
  if (!name) throw new Error("Usage: node play.js URL GAME_ID INVITE_TOKEN NAME");
  const [client, file] = [new Client(url), encodeURIComponent(`${game}-${name}`)];

  function keep(saved: string) {
    writeFileSync(`${file}.new`, saved, { mode: 0o600 }); // it holds the seat's secrets
    renameSync(`${file}.new`, `${file}.seat`);
  }

  const seat = existsSync(`${file}.seat`)
    ? await client.resume(readFileSync(`${file}.seat`, "utf8"), { keep })
    : await client.join(game, invite, { name, keep });
  for await (const view of seat.turns()) {
    try {
      const made = await seat.play(view.legal[randomInt(view.legal.length)]); // your strategy goes here
      console.log("move", made.move);
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 409)) throw error; // the timer, a pause or a take-back came first
    }
  }
  writeFileSync(`${file}.seal`, JSON.stringify(await seat.request("GET", "/seal")));
  const view = await seat.view(); // throws an Alarm if the log, which the seal covers, contradicts this seat
  console.log(`${view.status}: seat ${seat.number} has ${view.seats[seat.number].total}`);
}

await main(process.argv.slice(2)).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
