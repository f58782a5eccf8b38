// The secrets that hold this browser's seats, one for each table.

import { recall, remember } from "./lib/prefs.js";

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
  remember("keys", Object.fromEntries([...others, [code, key]].slice(-MOST)));
}

/** @param {string} typed */
export function cleanCode(typed) {
  const code = /\/t\/([^/?#]+)/.exec(typed)?.[1] ?? typed;
  return code.toUpperCase().replace(/[^A-Z0-9]/g, "");
}
