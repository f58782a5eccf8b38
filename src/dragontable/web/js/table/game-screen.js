// A game under way or just over: the board, and everything round it.

import { gameWords } from "../game-words.js";
import { announce, hush, toast } from "../lib/announce.js";
import { closeDialogs } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { optional, t } from "../lib/phrases.js";
import { remember } from "../lib/prefs.js";
import { describeAbsences } from "../seats/news.js";
import { whyWatching } from "../seats/requests.js";
import { storyLine } from "../story.js";
import { iconButton } from "../widgets.js";
import { createLog, describeOnRequest, muteButton, rulesDialog, tablePage } from "./bar.js";
import { createCheers } from "./cheers.js";
import { createMenu } from "./menu.js";
import { createPauseCover } from "./pause-cover.js";
import { createResults, headline } from "./results.js";
import { createStatus } from "./status.js";
import { createTurnAlert } from "./turn-alert.js";

/** @import { Board, Game, BoardHost, TableContext, Screen, Table } from "../types.js" */

/** The results wait this long at most for the board's last animations. */
const SETTLE_MS = 9000;

/** @type {(context: TableContext) => Screen} */
export function createGameScreen(context) {
  const { entry, module, state, signal } = context;
  const log = createLog();
  const menu = createMenu(context);
  const pauseCover = createPauseCover(context, menu);
  const results = createResults(context);
  const turnAlert = createTurnAlert(context);
  const status = createStatus(context, menu, results);
  const cheers = createCheers(context, (seat) => board?.seatElement(seat));
  const root = h("div", { class: ["board-root", entry.races && "unzoomable"] });
  const bar = h(
    "header",
    { class: "table-bar dark" },
    iconButton("menu", t("bar.menu"), menu.open),
    h("h1", gameWords(entry).title),
    h("div", { class: "bar-middle" }, log.latest, status.element),
    iconButton("log", t("bar.log"), () => menu.show({ title: t("bar.log"), body: log.list })),
    iconButton("book", t("common.how-to-play"), () => menu.show(rulesDialog(module, state.table))),
    cheers.button,
    cheers.tray,
    muteButton(),
  );
  const boardArea = h("main", { class: "board-area" }, root, pauseCover.element);

  /** @type {Board | undefined} */
  let board;
  let boardFor = "";
  let settling = 0;

  describeOnRequest(() => board, signal);
  // Safari zooms on two thumbs at once, whatever the styles say.
  if (entry.races) root.addEventListener("gesturestart", (event) => event.preventDefault());
  signal.addEventListener("abort", () => {
    clearTimeout(settling);
    board?.destroy();
    hush();
  });

  function refresh() {
    for (const part of [pauseCover, status, menu, results, turnAlert]) part.refresh();
    if (root.inert === pauseCover.element.hidden) root.inert = !pauseCover.element.hidden;
  }

  function settled() {
    if (!state.game?.result || signal.aborted) return;
    clearTimeout(settling);
    const { result } = state.game;
    const stopped = optional(`bar.stopped.${result.reason}`);
    const last = stopped && `${stopped} ${headline(state.table, result)}`;
    if (last && log.latest.textContent !== last) log.add(last);
    results.celebrate();
  }

  /** @param {Table} table */
  function receiveTable(table) {
    for (const news of describeAbsences(state.table, table)) toast(news);
    if (table.removed && !state.table.removed) menu.showPlayers();
    state.table = table;
    const game = state.game;
    // A seat that changes hands needs the game that follows, not the one before.
    if (game && boardFor === boardIdentity(table)) board?.update(table, game);
  }

  /** Somebody who arrives without a seat is told why, and what they can do. */
  function explainWatching() {
    const { table } = state;
    const why = whyWatching(table);
    const toSettle = table.removed || table.may_take_back || table.requests.length > 0;
    if (why) toast(t(why));
    else if (toSettle && !state.seated && table.stage === "playing") menu.showPlayers();
  }

  /** @param {Game} game */
  function receiveGame(game) {
    const fresh = boardFor !== boardIdentity(state.table);
    if (state.game === undefined && board) closeDialogs();
    if (!board) explainWatching();
    state.game = game;
    if (fresh || !board) {
      board?.destroy();
      log.clear();
      boardFor = boardIdentity(state.table);
      const mode = game.seats.length > 0 ? "play" : "watch";
      /** @type {BoardHost} */
      const host = { mode, send: context.send, toast, announce, log: log.add, settled };
      const lasting = { linesRead: state.linesRead, countdownSigns: fill(pauseCover.signs) };
      board = module.createBoard(fill(root), { ...host, ...lasting });
    }
    board.update(state.table, game);
    // A catch-up retells the recent past, which may overlap what is already in the log.
    if (game.catch_up) retell(game);
    clearTimeout(settling);
    if (game.result) {
      remember(`played.${entry.id}`, true);
      settling = setTimeout(settled, game.catch_up ? 0 : SETTLE_MS);
    }
  }

  /** @param {Game} game */
  function retell({ events, story }) {
    log.clear();
    const lines = story.map((phrase, n) => storyLine(phrase, state.table, events[n]));
    for (const line of lines) if (line) log.add(line);
  }

  return {
    element: tablePage(bar, boardArea, signal),
    tick: refresh,
    backlog: () => board?.backlog?.() ?? [],
    receive(message) {
      if (message.type === "table") receiveTable(message);
      if (message.type === "game") receiveGame(message);
      if (message.type === "verdict") board?.verdict?.(message);
      if (message.type === "cheered") cheers.receive(message);
      refresh();
    },
  };
}

/**
 * A board is made for one round and one set of seats.
 * @param {Table} table
 */
function boardIdentity({ round, seats }) {
  return `${round} ${seats.map(({ mine }) => mine)}`;
}
