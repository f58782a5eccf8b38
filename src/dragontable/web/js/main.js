import { loadGame } from "./games.js";
import { allKeys, cleanCode, keepKey } from "./keys.js";
import { h } from "./lib/dom.js";
import { announce, say } from "./lib/voice.js";
import { Line } from "./table/line.js";

const code = cleanCode(location.pathname);
const root = h("div", { class: "board-root" });
const bar = h("header", { class: "table-bar" }, h("h1", { class: "sr-only" }, "Dragon Table"));
document.body.append(h("div", { class: "table-page" }, bar, h("main", { class: "stage" }, root)));

/** @type {any} */
const now = { queue: Promise.resolve() };

/** @param {any} message */
async function hear(message) {
  if (message.type === "welcome") keepKey(code, message.key);
  if (message.type === "verdict") now.board?.verdict?.(message);
  if (message.type === "table") {
    now.table = message;
    now.module ??= await loadGame(message.game);
    if (now.game?.round === message.round) now.board.update(message, { ...now.game, events: [] });
  }
  if (message.type === "game") {
    if (now.game?.round !== message.round) {
      now.board?.destroy();
      root.replaceChildren();
      const mode = message.seats.length ? "play" : "watch";
      const host = { mode, send: line.send, say, announce, log() {}, settled() {} };
      now.board = now.module.createBoard(root, host);
    }
    now.game = message;
    now.board.update(now.table, message);
  }
}

const line = new Line({
  code,
  key: allKeys()[code],
  signal: new AbortController().signal,
  onDrop() {},
  onMessage(message) {
    now.queue = now.queue.then(() => hear(message)).catch(reportError);
  },
});
