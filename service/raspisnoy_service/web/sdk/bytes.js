// @ts-check
// Canonical JSON, SHA-256 and Ed25519. Keys, signatures and hashes are lowercase hex.

import { getPublicKey, hashes, sign, verify } from "../vendor/noble-ed25519/index.js";
import { sha256, sha512 } from "../vendor/noble-hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "../vendor/noble-hashes/utils.js";

Object.assign(hashes, { sha512 }); // `crypto.subtle` is missing on plain http

/**
 * RFC 8785. As in a request's body, a member that is undefined is left out.
 * @param {any} value
 * @returns {string}
 */
export function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const names = Object.keys(value).filter((name) => value[name] !== undefined);
  return `{${names.sort().map((name) => `${JSON.stringify(name)}:${canonical(value[name])}`)}}`;
}

/** @type {(bytes: number) => string} */
export const randomHex = (bytes) => bytesToHex(crypto.getRandomValues(new Uint8Array(bytes)));

/** @type {(text: string) => string} */
export const sha256Hex = (text) => bytesToHex(sha256(utf8ToBytes(text)));

/** @type {(cut: string) => string} */
export const pledgeOf = (cut) => bytesToHex(sha256(hexToBytes(cut)));

/** @type {(secret: string) => string} */
export const keyOf = (secret) => bytesToHex(getPublicKey(hexToBytes(secret)));

/** @type {(secret: string, text: string) => string} */
export const signatureOf = (secret, text) => bytesToHex(sign(utf8ToBytes(text), hexToBytes(secret)));

/** @type {(key: string, signature: string, text: string) => boolean} */
export function isSigned(key, signature, text) {
  try {
    return verify(hexToBytes(signature), utf8ToBytes(text), hexToBytes(key), { zip215: false });
  } catch {
    return false; // it is no key, or no signature
  }
}
