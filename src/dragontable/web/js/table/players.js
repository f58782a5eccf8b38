// Looking after seats in mid-game: stand-ins, and seats asked for from a new device.

import { players as words } from "../../words/en/index.js";
import { avatar } from "../lib/avatar.js";
import { h } from "../lib/dom.js";
import { aside, button, buttonRow } from "../widgets.js";

/**
 * @import { Room, SeatInfo, Table } from "../types.js"
 * @import { Moment } from "./moment.js"
 * @typedef {ReturnType<typeof seatCare>} Care
 */

/**
 * What this device can do about a seat just now.
 * @param {Moment} now
 * @param {number} seat
 */
export function seatCare(now, seat) {
  const { table } = now;
  const info = table.seats[seat];
  const theirs = info.kind === "person" && !info.mine;
  const away = theirs && info.away_ms !== null;
  const played = now.playing && !table.lesson && info.kind === "person" && !info.bot;
  const mayRelieve = played && theirs && (table.host || (info.host && now.mine.length > 0));
  const seconds = Math.ceil((table.patience_ms - now.missedMs(seat)) / 1000);
  const requests = table.requests.filter((request) => request.seat === seat);
  const asked = requests.some(({ mine }) => mine);
  return {
    seat,
    name: info.name,
    stuck: mayRelieve && seconds <= 0,
    secondsToWait: mayRelieve && away ? Math.max(0, seconds) : 0,
    handOver: played && info.mine,
    takeBack: now.playing && info.mine && info.bot !== null,
    ask: away && now.mine.length === 0 && !table.host && !asked,
    asked,
    request: table.host ? requests[0]?.request : undefined,
  };
}

/** @type {(care: Care, order: Room["order"]) => import("../lib/dom.js").Child} */
export function careControls(care, order) {
  const { seat, name, request } = care;
  const does = (/** @type {string} */ type) => () => order({ type, seat });
  const answer = (/** @type {boolean} */ give) => () => order({ type: "give-seat", request, give });
  if (request !== undefined) {
    const yes = button(words.give, answer(true), { kind: "primary" });
    return [h("p", words.request(name)), buttonRow(yes, button(words.decline, answer(false)))];
  }
  return [
    care.secondsToWait > 0 && aside(words.handOverSoon(name, care.secondsToWait)),
    (care.stuck || care.handOver) &&
      button(words.handOver(name), does("stand-in"), { icon: "bot" }),
    care.takeBack && button(words.takeBack, does("take-back"), { kind: "primary" }),
    care.ask && button(words.ask(name), does("ask-seat"), { kind: "primary" }),
    care.asked && aside(words.asked),
  ];
}

/**
 * A seat in a few words, such as "Host · Away · 2 wins".
 * @param {SeatInfo} info
 */
export function standing(info) {
  const marks = [
    info.mine && words.you,
    info.host && words.host,
    info.away_ms !== null && words.away,
    info.bot && (info.kind === "bot" ? words.bot(info.bot) : words.standIn),
    info.wins > 0 && words.wins(info.wins),
  ];
  return marks.filter(Boolean).join(" · ");
}

/** @type {(seat: number, bot: string | null, name: string, line: string) => HTMLElement[]} */
export function nameplate(seat, bot, name, line) {
  return [avatar(seat, { bot }), h("div", { class: "who" }, h("strong", name), aside(line))];
}

/**
 * What is worth saying about the change from one table to the next.
 * @type {(before: Table, after: Table) => string[]}
 */
export function seatNews(before, after) {
  const news = after.seats.map(({ name, mine, bot, away_ms }, seat) => {
    const was = before.seats[seat];
    if (mine && !was.mine) return words.given;
    if (bot && !was.bot) return words.botTookOver(name);
    if (mine || (away_ms === null) === (was.away_ms === null)) return "";
    return away_ms === null ? words.returned(name) : words.left(name);
  });
  const known = before.requests.map(({ request }) => request);
  for (const { request, seat, mine } of after.requests) {
    if (!mine && !known.includes(request)) news.push(words.request(after.seats[seat].name));
  }
  const asked = before.requests.find(({ mine }) => mine);
  const answered = asked && !after.requests.some(({ mine }) => mine);
  if (answered && !after.seats[asked.seat].mine) news.push(words.declined);
  if (after.host && !before.host) news.push(words.nowHost);
  return news.filter(Boolean);
}
