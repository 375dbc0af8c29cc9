// Lets the Python tests call the JavaScript library: one call a line, with its objects passed by number.

import { createInterface } from "node:readline";
import { Client } from "../../service/raspisnoy_service/web/sdk/index.js";

const objects = [{ connect: (url, options) => new Client(url, options) }];

const isPlain = (value) => !value || typeof value !== "object" || [Object, Array].includes(value.constructor);
const replacer = (_, value) => (isPlain(value) ? value : { remote: objects.push(value) - 1 });
const reviver = (_, value) => (value?.keep === true ? { ...value, keep: (saved) => say({ kept: saved }) } : value);
const say = (line) => console.log(JSON.stringify(line, replacer));

for await (const line of createInterface({ input: process.stdin })) {
  const { target, name, args } = JSON.parse(line, reviver);
  try {
    say({ result: (await (args ? objects[target][name](...args) : objects[target][name])) ?? null });
  } catch (error) {
    say({ error: { ...error, name: error.name, message: error.message } });
  }
}
