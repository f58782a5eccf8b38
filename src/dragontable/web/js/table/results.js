import { allKeys } from "../access-keys.js";
import { errorMessage, requestFile } from "../api.js";
import { gameWords } from "../game-words.js";
import { hideToast, toast } from "../lib/announce.js";
import { avatar } from "../lib/avatar.js";
import { closeDialogs, openDialog } from "../lib/dialog.js";
import { art, h, srOnly, stack } from "../lib/dom.js";
import { saveFile } from "../lib/files.js";
import { animate } from "../lib/motion.js";
import { t } from "../lib/phrases.js";
import { blockPresses } from "../lib/press-guard.js";
import { redrawOnChange } from "../lib/redraw.js";
import { melody, play, vibrate } from "../lib/sound.js";
import { openTable, quickGame } from "../new-table.js";
import { replayPath } from "../transport.js";
import { button, buttonRow, homeButton, linkButton, smallPrint } from "../widgets.js";
import { createAllowanceOffer } from "./allowance-offer.js";
import { confetti } from "./confetti.js";

/** @import { BoardTable, Result, TableContext, Table } from "../types.js" */

const FANFARE = [...melody([523, 659, 784, 1047, 784], 130), { hz: 1047, at: 650, ms: 700 }];
const LOSING_TUNE = [...melody([392, 440], 170), { hz: 523, at: 340, ms: 700 }];
/** A slow player's last press is still on its way for this long. */
const UNSEEN_MS = 2000;

/** @param {TableContext} context */
export function createResults(context) {
  const { code, entry, module, state, sendOrToast } = context;
  const offer = createAllowanceOffer(context);
  const next = redrawOnChange(h("div", { class: "dialog-foot" }), drawNext);

  function drawNext() {
    const { host, lesson, round } = state.table;
    const big = /** @type {const} */ ({ kind: "primary big", icon: "again" });
    const home = homeButton();
    if (lesson) {
      const start = () =>
        openTable(entry, quickGame(entry)).catch((error) => toast(errorMessage(error)));
      return [button(t("results.real-game"), start, { ...big, icon: "play" }), home];
    }
    const review =
      entry.review &&
      linkButton(t("results.review"), `${replayPath(code, round)}&review`, { icon: "graph" });
    const ask = () => sendOrToast({ type: "cheer", cheer: "again", seat: state.mine[0] });
    const rematch = host
      ? button(t("results.rematch"), () => sendOrToast({ type: "rematch" }), big)
      : state.seated && button(t("results.ask-rematch"), ask, big);
    return [rematch, review, home];
  }

  /** @param {number} round */
  function saveRecord(round) {
    return requestFile(`tables/${code}/records/${round}`, { key: allKeys()[code] }).then(
      (record) => saveFile(`${entry.id}-${code}-${round}.json`, record),
      (error) => toast(errorMessage(error)),
    );
  }

  function open() {
    const { table, game } = state;
    if (!game?.result) return undefined;
    const change = () => sendOrToast({ type: "rematch", lobby: true });
    const extras = buttonRow(
      linkButton(t("results.replay"), replayPath(code, table.round), { icon: "play" }),
      button(t("results.record"), () => saveRecord(table.round), { icon: "download" }),
      table.host && button(t("results.change"), change, { icon: "sliders" }),
    );
    const watching = table.host && table.spectators > 0 && smallPrint(t("results.watching"));
    const line = table.lesson
      ? t("results.learned")
      : gameWords(entry).ending(game.result.reason).result;
    const body = [
      podium(table, game.result, line),
      stack(offer.element, module.scoreSheet(table, game), !table.lesson && [extras, watching]),
    ];
    closeDialogs();
    hideToast(); // News of the game is out of date, and would cover the winner.
    const dialog = openDialog({ title: headline(table, game.result), body, kind: "results" });
    offer.refresh();
    next.refresh();
    if (!table.lesson) dialog.append(tally(table));
    dialog.append(next.element);
    return dialog;
  }

  return {
    open,
    announced: () => state.celebratedRound === state.table.round,
    refresh() {
      if (next.element.isConnected) for (const part of [offer, next]) part.refresh();
    },
    /** Opens the results, once a round, with a fanfare. */
    celebrate() {
      if (state.celebratedRound === state.table.round) return;
      state.celebratedRound = state.table.round;
      const dialog = open();
      if (dialog) blockPresses(dialog, UNSEEN_MS);
      animate(next.element, { opacity: [0.2, 0.4, 1] }, { duration: UNSEEN_MS, easing: "ease-in" });
      const winners = state.game?.result?.winners ?? [];
      const sides = state.seated ? state.mine : winners;
      const lost = !sides.some((seat) => winners.includes(seat));
      play(lost ? LOSING_TUNE : FANFARE);
      if (!lost) vibrate([80, 60, 80, 60, 240]);
      if (dialog && winners.length > 0) confetti(dialog);
    },
  };
}

/** @type {(table: BoardTable, result: Result) => string} */
export function headline({ seats }, { winners }) {
  const onlyMine = seats.every(({ mine }, seat) => mine === winners.includes(seat));
  if (winners.length === 1 && onlyMine) return t("results.you-win");
  if (winners.length > 2 && winners.length === seats.length) return t("results.all-win");
  const names = winners.map((seat) => seats[seat].name);
  return t("results.winners", { names, count: names.length });
}

/** @type {(table: Table, result: Result, line: string) => HTMLElement} */
function podium({ seats }, { winners }, line) {
  if (winners.length === 0) return h("div", { class: "podium" }, h("p", t("results.no-winner")));
  const faces = winners.map((seat) => avatar(seat, seats[seat]));
  const stand = h("div", { class: "winners" }, art("common/trophy"), faces);
  return h("div", { class: "podium" }, stand, line && h("p", line));
}

/** It stands below the part that scrolls, so that it is always seen. @param {Table} table */
function tally({ seats, round }) {
  const marks = seats.map((info, seat) =>
    h(
      "li",
      { title: info.name },
      avatar(seat, info),
      h("span", { class: "tally-name" }, info.name),
      h("b", { "aria-hidden": true }, info.wins),
      srOnly(t("players.wins", { count: info.wins })),
    ),
  );
  const heading = h("h3", t("results.tally", { count: round }));
  return h("section", { class: "win-tally" }, heading, h("ul", marks));
}
