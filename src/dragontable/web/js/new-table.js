// Making a table, with what this browser remembers of the last one.

import { common } from "../words/en/index.js";
import { ask } from "./api.js";
import { keepKey } from "./keys.js";
import { recall } from "./lib/prefs.js";
import { go } from "./router.js";

/** @import { GameEntry } from "./types.js" */

export const USUAL_BOT = "easy";
const QUICK_BOTS = 2;

/** The name last given, or else one that needs no typing. */
export function myName() {
  return recall("name", "") || common.animals[0];
}

/** @param {GameEntry} entry */
export function myPreset(entry) {
  const preset = recall(`preset.${entry.id}`, "");
  return preset in entry.presets ? preset : Object.keys(entry.presets)[0];
}

/** @type {(entry: GameEntry) => import("./types.js").DeckRow[] | null} */
export function myMix(entry) {
  return recall(`mix.${entry.id}`, null);
}

/** @param {GameEntry} entry */
export function quickGame(entry) {
  const bots = Array(QUICK_BOTS).fill({ bot: USUAL_BOT });
  const settings = entry.races ? { pace: "gentle" } : {};
  return { seats: [{ name: myName() }, ...bots], settings, start: true };
}

/**
 * Makes a table and goes to it.
 * @param {GameEntry} entry
 * @param {object} wish As for POST /api/tables.
 */
export async function openTable(entry, wish) {
  const preset = myPreset(entry);
  const body = { game: entry.id, rules: preset ? { preset } : {}, deck: myMix(entry), ...wish };
  const { code, key } = await ask("tables", { body });
  keepKey(code, key);
  go(`/t/${code}`);
}
