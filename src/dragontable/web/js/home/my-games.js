import { common, myGames as words } from "../../words/en/index.js";
import { ask } from "../api.js";
import { allKeys } from "../keys.js";
import { art, h } from "../lib/dom.js";
import { aside, button, buttonRow, linkButton } from "../widgets.js";
import { replayPath } from "./doors.js";

/**
 * @import { GameEntry, Result } from "../types.js"
 * @typedef {object} Summary
 * @property {string} code
 * @property {string} game
 * @property {string} stage
 * @property {boolean} lesson
 * @property {number} updated
 * @property {string[]} players
 * @property {{round: number, players: string[], result: Result}[]} finished
 */

const SHOWN_AT_FIRST = 4;

/**
 * This browser's games: those to carry on with, then those to replay. Null if there are none.
 * @param {GameEntry[]} games
 */
export async function myGames(games) {
  const keys = allKeys();
  if (Object.keys(keys).length === 0) return null;
  /** @type {Summary[]} */
  const tables = await ask("my-tables", { body: { keys } });
  tables.sort((a, b) => b.updated - a.updated);
  const titles = Object.fromEntries(games.map(({ id, title }) => [id, title]));
  const rows = [
    ...tables.filter(({ stage }) => stage !== "over").map((one) => unfinished(one, titles)),
    ...tables.filter(({ lesson }) => !lesson).flatMap((one) => finished(one, titles)),
  ];
  if (rows.length === 0) return null;
  const list = h("ul", { class: "plain-list" }, rows.slice(0, SHOWN_AT_FIRST));
  const more = button(words.all(rows.length), () => {
    list.append(...rows);
    rows[SHOWN_AT_FIRST].querySelector("a")?.focus();
    more.remove();
  });
  const parts = [h("h2", words.title), list, rows.length > SHOWN_AT_FIRST && more];
  return h("section", { class: "panel stack my-games" }, parts);
}

/** @type {(table: Summary, titles: Record<string, string>) => HTMLElement} */
function unfinished(table, titles) {
  const state = table.lesson ? words.lesson : words.stages[table.stage];
  const open = linkButton(words.carryOn, `/t/${table.code}`, { kind: "primary" });
  return row(table, `${titles[table.game]} · ${state}`, table.players, [open]);
}

/** @type {(table: Summary, titles: Record<string, string>) => HTMLElement[]} */
function finished(table, titles) {
  return [...table.finished].reverse().map(({ round, players, result }, age) => {
    const won = words.won(result.winners.map((seat) => players[seat]));
    return row(table, `${titles[table.game]} · ${won}`, players, [
      age === 0 && table.stage === "over" && linkButton(words.table, `/t/${table.code}`),
      linkButton(words.replay, replayPath(table.code, round), { icon: "play" }),
    ]);
  });
}

/** @type {(table: Summary, title: string, players: string[], links: (HTMLElement | false)[]) => HTMLElement} */
function row(table, title, players, links) {
  const when = common.ago(Date.now() / 1000 - table.updated);
  const line = [common.listOf(players.filter(Boolean)), when].filter(Boolean).join(" · ");
  const text = h("div", h("strong", title), aside(line));
  return h("li", { class: "game-row" }, art(`${table.game}/cover`), text, buttonRow(links));
}
