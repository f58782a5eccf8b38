// What this device can do about a seat that is elsewhere: ask, answer, or take it back.

import { h } from "../lib/dom.js";
import { optional, t } from "../lib/phrases.js";
import { blockPresses } from "../lib/press-guard.js";
import { redrawOnChange } from "../lib/redraw.js";
import { advice, button, buttonRow, homeButton, smallPrint } from "../widgets.js";
import { isMember, namesAt, namesOf } from "./devices.js";

/** @import { TableContext, Table } from "../types.js" */

/** @type {Record<string, string>} By the word that the server gives a request. */
const PICTURES = {
  apple: "🍎",
  balloon: "🎈",
  bell: "🔔",
  bicycle: "🚲",
  boat: "⛵",
  cake: "🎂",
  crown: "👑",
  drum: "🥁",
  flower: "🌻",
  key: "🔑",
  moon: "🌙",
  rainbow: "🌈",
  rocket: "🚀",
  snowman: "⛄",
  train: "🚂",
  umbrella: "☔",
};

/** @param {TableContext} context */
export function createSeatRequests({ state, sendOrToast }) {
  const { element, refresh } = redrawOnChange(h("div", { class: "stack seat-requests" }), draw);
  let known = state.table.requests.map(({ request }) => request);
  /** @param {number} seat */
  const secondsLeft = (seat) => Math.ceil((state.table.patience_ms - state.awayMs(seat)) / 1000);

  function draw() {
    const { table } = state;
    // A phone has room for only one request, so the host must be told to look further.
    const askers = table.requests.filter(({ mine }) => !mine).length;
    const asks = requestableSeats(table).map(askButton);
    return [
      table.removed && advice(h("p", t("seats.removed")), homeButton()),
      table.may_take_back && drawLost(),
      askers > 1 && h("p", h("strong", t("seats.several", { count: askers }))),
      table.requests.map(drawRequest),
      whyWatching(table) === "seats.locked" && advice(h("p", t("seats.locked"))),
      asks.length > 0 && [h("p", t("seats.ask-line")), ...asks],
    ];
  }

  function drawLost() {
    const names = namesOf(state.table, ({ was_mine }) => was_mine);
    const undo = button(t("seats.take-back"), () => sendOrToast({ type: "take-back" }));
    return advice(h("p", t("seats.lost", counted(names))), undo);
  }

  /** @param {number} seat */
  function askButton(seat) {
    const label = t("seats.ask", counted(namesAt(state.table, seat)));
    return button(label, () => sendOrToast({ type: "ask-seat", seat }), {
      kind: "primary",
      value: seat,
    });
  }

  /** @param {import("../protocol.js").SeatRequest} asked */
  function drawRequest({ request, seat, mine, word, may_answer, heard }) {
    const { kind, away_ms, made_table } = state.table.seats[seat];
    const gone = kind !== "person" || secondsLeft(seat) <= 0;
    const holders = counted(namesAt(state.table, seat));
    const [picture, name] = [PICTURES[word], optional(`seats.picture.${word}`, word)];
    const answer = (/** @type {boolean} */ give) => () =>
      sendOrToast({ type: "give-seat", request, give });
    // Named by the picture, since the next request slides into the place of an answered one.
    const named = (/** @type {string} */ label) =>
      !mine && { "aria-label": t("common.labelled", { label, what: name }) };
    const [yes, no] = mine
      ? [t("seats.take"), t("seats.withdraw")]
      : [t("seats.give"), t("seats.decline")];
    const give = { kind: "primary", disabled: !gone, ...named(yes) };
    const whoAnswers = made_table ? "seats.who-answers.owner" : "seats.who-answers.host";
    const forOwner = mine && may_answer;
    const line = forOwner ? "seats.own-request" : mine ? "seats.asked" : "seats.request";
    return advice(
      h("p", { "data-request": request }, t(line, holders)),
      !forOwner &&
        h(
          "p",
          { class: "dashed-box request-word" },
          h("span", { "aria-hidden": true }, picture),
          name,
        ),
      !forOwner &&
        smallPrint(mine ? t(whoAnswers, { context: !heard && "absent" }) : t("seats.check")),
      !gone && away_ms === null && smallPrint(t("seats.still-here", holders)),
      !gone && away_ms !== null && h("p", { class: "small-print", "data-seat": seat }),
      buttonRow(
        may_answer && button(yes, answer(true), give),
        button(no, answer(false), { ...named(no) }),
      ),
    );
  }

  return {
    element,
    refresh() {
      refresh();
      element.hidden = !element.firstChild;
      const ids = state.table.requests.map(({ request }) => request);
      if (ids.some((id) => !known.includes(id))) blockPresses(element);
      known = ids;
      // Only the count is redrawn each second, so that no press is lost on a button beside it.
      for (const line of element.querySelectorAll("[data-seat]")) {
        const count = secondsLeft(Number(line.getAttribute("data-seat")));
        line.textContent = t("seats.soon", { count });
      }
    },
  };
}

/** @param {string[]} names */
const counted = (names) => ({ names, count: names.length });

/** @param {Table} table */
const isNewcomer = (table) => !(isMember(table) || table.may_take_back || table.removed);

/**
 * The key of what a newcomer is told, unless a request is their business here.
 * @param {Table} table
 */
export function whyWatching(table) {
  if (!isNewcomer(table) || table.requests.length > 0) return "";
  if (table.locked_out) return "seats.locked";
  return requestableSeats(table).length > 0 ? "seats.late-or-lost" : "seats.late";
}

/**
 * One seat of each absent device that this one might be taking the place of.
 * @param {Table} table
 */
export function requestableSeats(table) {
  if (!isNewcomer(table) || table.locked_out || table.requests.some(({ mine }) => mine)) return [];
  return table.seats.flatMap(({ device, kind, away_ms, guest_bot }, seat) =>
    device === seat && !guest_bot && (kind !== "person" || away_ms !== null) ? [seat] : [],
  );
}
