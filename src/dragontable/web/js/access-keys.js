// This browser's secrets: a key to its seats at each table, and perhaps the server owner's.

import { requestJson } from "./api.js";
import { recall, remember } from "./lib/prefs.js";
import { pagePath, takeUrlSecret } from "./transport.js";

/** As many as the server will look up at once. */
const MOST = 200;

/** @returns {Record<string, string>} */
export function allKeys() {
  return recall("keys", {});
}

/**
 * @param {string} code
 * @param {string} key
 */
export function keepKey(code, key) {
  const others = Object.entries(allKeys()).filter(([other]) => other !== code);
  keep([...others, [code, key]]);
  // If this fails, the next visit makes the copy.
  recoverKeys().catch(() => {});
}

/** Copies the keys into the server's cookie, and gets back from it any that Safari has cleared. */
export async function recoverKeys() {
  /** @type {{keys: Record<string, string>}} */
  const { keys } = await requestJson("keys", { body: { keys: allKeys() } });
  const own = allKeys();
  keep([...Object.entries(keys).filter(([code]) => !(code in own)), ...Object.entries(own)]);
}

/** @param {[code: string, key: string][]} entries Oldest first. */
function keep(entries) {
  remember("keys", Object.fromEntries(entries.slice(-MOST)));
}

/** Whoever started the server gets it in the address that the command opened. Empty for others. */
export function ownerKey() {
  const given = takeUrlSecret("owner");
  const name = `owner${pagePath().slice(0, -1)}`; // A site may have a server under each path.
  if (given) remember(name, given);
  return recall(name, "");
}
