// The dialogs of a game in play.

import { common, invite, players, bar as words } from "../../words/en/index.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { live } from "../lib/live.js";
import { allowancePicker } from "../lobby/allowances.js";
import { invitation } from "../lobby/invite.js";
import { aside, button, linkButton } from "../widgets.js";
import { careControls, nameplate, seatCare, standing } from "./players.js";

/**
 * @import { Room } from "../types.js"
 * @import { Moment } from "./moment.js"
 * @typedef {ReturnType<typeof createMenu>} Menu
 */

/**
 * @param {Room} room
 * @param {Moment} now
 */
export function createMenu(room, now) {
  const { entry, order } = room;
  const seats = now.table.seats.map((_, seat) => seatRow(room, now, seat));
  const list = h("ul", { class: "plain-list" }, ...seats.map(({ element }) => element));
  let reading = 0;
  let pausedToRead = false;

  /**
   * Opens a dialog. Bots don't wait, so a race against them alone is paused meanwhile.
   * @param {import("../lib/dialog.js").Parts} parts
   */
  function show(parts) {
    const { host, lesson, hold, seats } = now.table;
    const alone = host && seats.every(({ kind, mine }) => mine || kind === "bot");
    if (entry.races && alone && now.playing && !lesson && hold?.reason !== "host") {
      pausedToRead = true;
      room.send({ type: "pause", paused: true });
    }
    reading++;
    return openDialog({ ...parts, onClose: () => --reading === 0 && stopReading() });
  }

  function stopReading() {
    if (pausedToRead) room.send({ type: "pause", paused: false });
    pausedToRead = false;
  }

  function open() {
    const { host, hold, lesson } = now.table;
    const presiding = host && now.playing && !lesson;
    const paused = hold?.reason === "host";
    /** @type {(label: string, icon: import("../lib/icons.js").IconName, run: () => void) => Node} */
    const item = (label, icon, run) => {
      const onclick = () => {
        dialog.close();
        run();
      };
      return button(label, onclick, { icon });
    };
    const body = h(
      "div",
      { class: "stack menu-items" },
      presiding && !paused && item(words.pause, "pause", () => pause(true)),
      presiding && paused && item(words.resume, "play", () => pause(false)),
      item(players.title, "family", showPlayers),
      item(invite.title, "screen", () => show({ title: invite.title, body: invitation(room) })),
      presiding && item(words.end, "flag", confirmEnd),
      linkButton(now.playing ? words.leave : common.home, "/", {
        icon: "home",
        onclick: stopReading,
      }),
      aside(words.leaveLine),
      h("p", { class: "small-print with-keyboard" }, words.describe),
    );
    const dialog = show({ title: words.menu, body });
  }

  /** @param {boolean} paused */
  function pause(paused) {
    pausedToRead = false;
    order({ type: "pause", paused });
  }

  function showPlayers() {
    const { spectators } = now.table;
    show({
      title: players.title,
      body: [list, spectators > 0 && aside(players.spectators(spectators))],
    });
    refresh();
  }

  function confirmEnd() {
    const end = { label: words.endYes, primary: true, run: () => order({ type: "end" }) };
    show({ title: words.endTitle, body: words.endLine, actions: [{ label: words.endNo }, end] });
  }

  function refresh() {
    if (list.isConnected) for (const seat of seats) seat.refresh();
  }

  return { open, show, showPlayers, confirmEnd, pause, refresh };
}

/**
 * In three parts, so that a ticking count never closes the list of allowances.
 * @param {Room} room
 * @param {Moment} now
 * @param {number} seat
 */
function seatRow(room, now, seat) {
  const plate = live(h("div", { class: "seat-line" }), nameplate);
  const help = live(h("div"), (/** @type {string} */ name, /** @type {string} */ allowance, host) =>
    allowancePicker(room, seat, { name, allowance }, Boolean(host)),
  );
  const care = live(h("div", { class: "stack" }), careControls);
  return {
    element: h("li", { class: "stack seat-care" }, plate.element, help.element, care.element),
    refresh() {
      const info = now.table.seats[seat];
      plate.show(seat, info.bot, info.name, standing(info));
      if (room.entry.races && info.kind === "person") {
        help.show(info.name, info.allowance, now.table.host);
      }
      care.show(seatCare(now, seat), room.order);
    },
  };
}
