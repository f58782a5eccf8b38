// One table, from its lobby to its results.

import { failures } from "../../words/en/index.js";
import { getCatalogue, getEntry } from "../api.js";
import { loadGame } from "../games.js";
import { allKeys, cleanCode, keepKey } from "../keys.js";
import { closeDialogs } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { afterPress } from "../lib/press.js";
import { announce, say } from "../lib/voice.js";
import { createLobby } from "../lobby/lobby.js";
import { arrive, showFailure } from "../router.js";
import { stayAwake } from "../table/awake.js";
import { droppedNotice } from "../table/dropped.js";
import { Line } from "../table/line.js";
import { createPlay } from "../table/play.js";

/** @import { Room, Screen, Send, Table } from "../types.js" */

/** @param {import("../router.js").Visit} visit */
export function show({ root, name, signal }) {
  const code = cleanCode(name) || "-";
  const stage = h("div");
  const cover = h("div", { class: "lone line-cover waiting" }, droppedNotice("connecting"));
  fill(root, stage, cover);

  /** @type {Omit<Room, "signal">} */
  let room;
  /** @type {{inLobby: boolean, seats: number, screen: Screen, closing: AbortController} | undefined} */
  let current;
  let heard = Promise.resolve();
  let dropped = "";
  let broken = false;

  const line = new Line({
    code,
    key: allKeys()[code],
    signal,
    onMessage: (message) => inTurn(() => afterPress(() => hear(message))),
    onDrop: (why) => inTurn(() => drop(why)),
  });
  stayAwake(signal);
  signal.addEventListener("abort", () => current?.closing.abort());

  /**
   * News keeps its order, even while the game's code is on its way.
   * @param {() => unknown} step
   */
  function inTurn(step) {
    heard = heard.then(async () => void (signal.aborted || (await step()))).catch(reportError);
  }

  /** @type {Send} */
  async function order(command) {
    const reply = await line.send(command);
    if (reply.type === "refused") say(reply.message);
    return reply;
  }

  /** @param {any} message */
  async function hear(message) {
    // A browser never asks twice for a module that failed, so only a fresh page can go on.
    if (message.type === "welcome") return broken ? location.reload() : keepKey(code, message.key);
    if (broken) return;
    if (message.type === "table") await seat(message);
    current?.screen.hear(message);
    if (current && (current.inLobby || message.type === "game")) uncover();
  }

  /** @param {Table} table */
  async function seat(table) {
    const inLobby = table.stage === "lobby";
    try {
      room ??= await furnish(table.game);
    } catch (error) {
      broken = true;
      return showFailure(root, error);
    }
    // A server restarted with --lan or --public-url has a new link to share.
    if (dropped) Object.assign(room.catalogue, await getCatalogue(true).catch(() => null));
    // While this page was cut off, the table may have been to the lobby and back.
    const seats = inLobby ? 0 : table.seats.length;
    if (current?.seats === seats || signal.aborted) return;
    current?.closing.abort();
    closeDialogs();
    const closing = new AbortController();
    const screen = (inLobby ? createLobby : createPlay)({ ...room, signal: closing.signal }, table);
    current = { inLobby, seats, screen, closing };
    fill(stage, screen.element);
    scrollTo(0, 0);
    arrive(stage, room.entry.title);
  }

  /** @param {string} id */
  async function furnish(id) {
    const [catalogue, module] = await Promise.all([getCatalogue(), loadGame(id)]);
    return { code, catalogue, module, entry: await getEntry(id), send: line.send, order };
  }

  /** @param {import("../table/line.js").Closed | null} why */
  function drop(why) {
    if (dropped === (why?.reason ?? "dropped")) return;
    dropped = why?.reason ?? "dropped";
    closeDialogs();
    const news = droppedNotice(why ?? "dropped", () => line.wake());
    fill(cover, news).hidden = false;
    cover.classList.remove("waiting");
    stage.inert = true;
    arrive(cover, news.querySelector("h1")?.textContent ?? "");
  }

  function uncover() {
    if (cover.hidden) return;
    fill(cover).hidden = true;
    stage.inert = false;
    if (dropped) {
      arrive(stage, room.entry.title);
      announce(failures.back);
    }
    dropped = "";
  }
}
