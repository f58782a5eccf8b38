import { common, players, lobby as words } from "../../words/en/index.js";
import { avatar } from "../lib/avatar.js";
import { fill, h } from "../lib/dom.js";
import { live } from "../lib/live.js";
import { remember } from "../lib/prefs.js";
import { USUAL_BOT } from "../new-table.js";
import { standing } from "../table/players.js";
import { aside, button, buttonRow, dropdown, iconButton } from "../widgets.js";

/**
 * @import { Child } from "../lib/dom.js"
 * @import { Room, SeatInfo, Table } from "../types.js"
 */

/** @type {(room: Room) => import("./settings.js").Part} */
export function createSeats(room) {
  const { catalogue, entry, module, order } = room;
  const [fewest, most] = entry.seats;
  const levels = Object.keys(module.words.bots).filter((level) => entry.bots.includes(level));
  const rows = Array.from({ length: most }, () => live(h("li", { class: "seat-line" }), drawSeat));
  const adders = live(h("div"), drawAdders);
  const watching = h("p", { class: "small-print" });
  /** @type {Table} */
  let table;

  /** @type {(seat: number, info: SeatInfo | null, host: boolean, spare: boolean) => Child} */
  function drawSeat(seat, info, host, spare) {
    if (!info) return null;
    const { kind, name, bot, mine } = info;
    const seatBot = (/** @type {string | null} */ bot) => order({ type: "set-seat", seat, bot });
    const remove = () => (host && spare ? order({ type: "remove-seat", seat }) : seatBot(null));
    if (kind === "open") {
      return [
        h("span", { class: "avatar empty-chair" }, "?"),
        h("div", { class: "who" }, h("strong", words.open), aside(words.openLine)),
        host && iconButton("bot", words.seatBot, () => seatBot(USUAL_BOT), { kind: "round" }),
        host && spare && iconButton("close", words.removeOpen(seat), remove),
      ];
    }
    const line = host && bot ? "" : standing(info);
    const offered = [...new Set([...levels, bot ?? USUAL_BOT])];
    /** @type {[string, string][]} */
    const options = offered.map((level) => [level, common.capital(level)]);
    return [
      avatar(seat, info),
      h("div", { class: "who" }, mine ? nameBox(seat, name) : [h("strong", name), aside(line)]),
      host && bot && dropdown(words.levelOf(name), options, bot, seatBot),
      (host || mine) && iconButton("close", mine ? words.leave(name) : words.remove(name), remove),
      host && bot && aside(module.words.bots[bot]),
    ];
  }

  /** @type {(seat: number, name: string) => HTMLElement} */
  function nameBox(seat, name) {
    const box = h("input", {
      class: "text-box",
      value: name,
      maxlength: catalogue.max_name,
      autocomplete: "off",
      "aria-label": words.nameOf(seat),
      onfocus: () => box.select(),
    });
    box.onchange = async () => {
      const reply = await order({ type: "sit", seat, name: box.value });
      if (reply.type === "refused") box.value = box.defaultValue;
      else if (seat === table.seats.findIndex(({ mine }) => mine))
        remember("name", box.value.trim());
    };
    return box;
  }

  /** @type {(host: boolean, seated: boolean, spare: boolean, open: boolean) => Child} */
  function drawAdders(host, seated, spare, open) {
    const addBot = () => order({ type: "add-seat", bot: lastLevel() });
    return buttonRow(
      host && spare && button(words.addBot, addBot, { icon: "bot" }),
      (host || seated) && (spare || open) && button(words.addHere, sitHere, { icon: "plus" }),
    );
  }

  function lastLevel() {
    return table.seats.filter(({ bot }) => bot).at(-1)?.bot ?? USUAL_BOT;
  }

  function sitHere() {
    const open = table.seats.findIndex(({ kind }) => kind === "open");
    return order({ type: "sit", name: common.animals[open < 0 ? table.seats.length : open] });
  }

  const list = h("ul", { class: "plain-list" }, ...rows.map((row) => row.element));
  const parts = [h("h2", words.players), list, watching, adders.element];
  return {
    element: h("section", { class: "panel stack" }, parts),
    show(latest) {
      table = latest;
      const { seats, host, spectators } = table;
      rows.forEach((row, seat) => {
        const info = seats[seat] && {
          ...seats[seat],
          away_ms: seats[seat].away_ms === null ? null : 0,
        };
        row.element.hidden = !info;
        row.show(seat, info ?? null, host, host && seats.length > fewest);
      });
      const [seated, open] = [
        seats.some(({ mine }) => mine),
        seats.some(({ kind }) => kind === "open"),
      ];
      adders.show(host, seated, seats.length < most, open);
      const others = spectators - Number(!seated);
      fill(watching, others > 0 && players.spectators(others));
    },
  };
}
