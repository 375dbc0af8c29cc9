// Joins a table and plays to the end: node play.js URL GAME_ID INVITE_TOKEN NAME
// The seat is kept in a file. Stop the program and run it again, and it plays on.

import { randomInt } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { Client, Refusal } from "raspisnoy-sdk";

async function main([url, game, invite, name]: string[]) {
  if (!name) throw new Error("Usage: node play.js URL GAME_ID INVITE_TOKEN NAME");
  const [client, file] = [new Client(url), encodeURIComponent(`${game}-${name}.seat`)];

  function keep(saved: string) {
    writeFileSync(`${file}.new`, saved, { mode: 0o600 }); // it holds the seat's secrets
    renameSync(`${file}.new`, file);
  }

  const seat = existsSync(file)
    ? await client.resume(readFileSync(file, "utf8"), { keep })
    : await client.join(game, invite, { name, keep });
  for await (const view of seat.turns()) {
    try {
      const made = await seat.play(view.legal[randomInt(view.legal.length)]); // your strategy goes here
      console.log("move", made.move);
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 409)) throw error; // the timer, a pause or a take-back came first
    }
  }
  const view = await seat.view();
  console.log(`${view.status}: seat ${seat.number} has ${view.seats[seat.number].total}`);
}

await main(process.argv.slice(2)).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
