// What is worth saying about a seat: how it stands, and what has changed.

import { t } from "../lib/phrases.js";
import { isMember, namesAt } from "./devices.js";

/** @import { SeatInfo, Table } from "../types.js" */

/** @type {(news: import("../protocol.js").SeatNews, table: Table) => string} */
export function describeSeatNews({ what, seats }, table) {
  if (what === "declined") return t("seat-news.declined");
  // Whoever has been removed is told so in words of their own.
  if (what === "withdrawn" || (what === "removed" && table.removed)) return "";
  const names = seats.map((seat) => table.seats[seat].name).filter(Boolean);
  if (seats.some((seat) => table.seats[seat].mine)) return t("seat-news.yours", { names });
  // A television has no seat, and a seat that has opened in the lobby has no name.
  if (seats.length === 0) return what === "readmitted" ? "" : t("seat-news.host-moved");
  return names.length === 0
    ? t("seat-news.somebody-removed")
    : t(`seat-news.others.${what}`, { names });
}

/** @type {(before: Table, after: Table) => string[]} */
export function describeTableChanges(before, after) {
  const known = before.requests.map(({ request }) => request);
  const asked = after.requests.filter(({ request, mine }) => !mine && !known.includes(request));
  const news = [
    ...asked.map(({ seat }) => t("seat-news.request", { names: namesAt(after, seat) })),
    after.removed && !before.removed && t("seat-news.you-are-removed"),
    before.removed && !after.removed && t("seat-news.you-are-readmitted"),
    after.locked !== before.locked &&
      (after.locked ? t("seat-news.locked") : t("seat-news.unlocked")),
    after.host && !before.host && isMember(before) && t("seat-news.now-host"),
  ];
  return news.filter((line) => line !== false);
}

/**
 * Who has left, come back or been replaced by a bot, in mid-game.
 * @type {(before: Table, after: Table) => string[]}
 */
export function describeAbsences(before, after) {
  const news = after.seats.map(({ name, kind, mine, bot, away_ms }, seat) => {
    const was = before.seats[seat];
    if (kind !== "person" || was.kind !== "person") return "";
    if (bot && !was.bot) return t("players.bot-took-over", { name });
    if (mine || (away_ms === null) === (was.away_ms === null)) return "";
    return away_ms === null ? t("players.returned", { name }) : t("players.left", { name });
  });
  return news.filter(Boolean);
}

/**
 * A seat in a few words, such as "Host · Away · 2 wins".
 * @param {SeatInfo} info
 */
export function seatStatus(info) {
  const marks = [
    info.mine && t("players.you"),
    info.host && t("players.host"),
    info.away_ms !== null && t("players.away"),
    info.changed_hands && t("players.changed-hands"),
    info.bot &&
      (info.kind === "bot" && (!info.guest_bot || info.bot === "guest")
        ? t("players.bot", { level: info.bot, context: info.bot })
        : t("players.stand-in")),
    info.wins > 0 && t("players.wins", { count: info.wins }),
  ];
  return marks.filter(Boolean).join(" · ");
}
