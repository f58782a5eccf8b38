import { othersCanJoin } from "../api.js";
import { gameWords } from "../game-words.js";
import { avatar } from "../lib/avatar.js";
import { withoutIsolation } from "../lib/bidi.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h, panel } from "../lib/dom.js";
import { t } from "../lib/phrases.js";
import { remember } from "../lib/prefs.js";
import { redrawOnChange } from "../lib/redraw.js";
import { defaultBot, defaultName } from "../new-table.js";
import { isMember } from "../seats/devices.js";
import { removeButton } from "../seats/lock.js";
import { seatStatus } from "../seats/news.js";
import { offerTransfer } from "../seats/transfer.js";
import { button, buttonRow, dropdown, iconButton, nameplate, smallPrint } from "../widgets.js";

/** The next empty seat slides into the place of one that is removed, and takes its name too. */
const ONCE = { "data-press": "once" };

/** @param {import("../types.js").TableContext} context */
export function createSeats(context) {
  const { server, entry, module, state, sendOrToast } = context;
  const [fewest, most] = entry.seats;
  const levels = (module.bots ?? entry.bots).filter((level) => entry.bots.includes(level));
  const rows = Array.from({ length: most }, (_, seat) =>
    redrawOnChange(h("li", { class: "seat-line" }), () => drawSeat(seat)),
  );
  const addButtons = redrawOnChange(h("div"), drawAddButtons);
  const watching = h("p", { class: "small-print" });
  const mayShrink = () => state.table.host && state.table.seats.length > fewest;

  /** @param {number} seat */
  function drawSeat(seat) {
    const { host, seats } = state.table;
    const info = seats[seat];
    if (!info) return null;
    const { kind, name, bot, mine } = info;
    const seatBot = (/** @type {string | null} */ bot) =>
      sendOrToast({ type: "set-seat", seat, bot });
    const remove = () => (mayShrink() ? sendOrToast({ type: "remove-seat", seat }) : seatBot(null));
    // A seat that the game cannot do without is left open, if anybody could come to fill it.
    const removable = mayShrink() || othersCanJoin();
    if (kind === "open") {
      const fillSeat = () => seatBot(defaultBot(entry));
      return [
        h("span", { class: "avatar empty-chair" }, "?"),
        nameplate(t("lobby.empty-seat"), t("lobby.empty-seat-line")),
        host && iconButton("bot", t("lobby.seat-bot"), fillSeat, { kind: "round" }),
        mayShrink() &&
          iconButton("close", t("lobby.remove-open", { number: seat + 1 }), remove, ONCE),
      ];
    }
    if (mine) {
      const leave = removable && iconButton("close", t("lobby.leave", { name }), remove);
      return [avatar(seat, info), h("div", { class: "nameplate" }, nameBox(seat, name)), leave];
    }
    if (!host || !bot || info.guest_bot) {
      return [
        avatar(seat, info),
        nameplate(name, seatStatus(info)),
        removeButton(context, seat, openDialog),
      ];
    }
    /** @type {[string, string][]} */
    const options = [...new Set([...levels, bot])].map((level) => [
      level,
      t("lobby.bot-level", { level, context: level }),
    ]);
    return [
      avatar(seat, info),
      nameplate(name, ""),
      dropdown(t("lobby.level-of", { name }), options, bot, seatBot),
      removable && iconButton("close", t("players.remove", { name }), remove),
      smallPrint(gameWords(entry).bot(bot)),
    ];
  }

  /** @type {(seat: number, name: string) => HTMLElement} */
  function nameBox(seat, name) {
    const box = h("input", {
      class: "text-box",
      value: withoutIsolation(name),
      dir: "auto",
      maxlength: server.max_name,
      autocomplete: "off",
      "aria-label": t("lobby.name-of", { number: seat + 1 }),
      onfocus: () => box.select(),
    });
    box.onchange = async () => {
      // This also fires as the row is redrawn, when the seat may have moved up or gone.
      const current = state.mine.find((each) => state.table.seats[each].name === name);
      if (current === undefined) return;
      const reply = await sendOrToast({ type: "sit", seat: current, name: box.value });
      const first = current === state.mine[0];
      if (reply.type === "ok" && first) remember("name", box.value.trim());
      box.value = box.defaultValue; // A name that has changed has a new box by now.
    };
    return box;
  }

  function drawAddButtons() {
    const { host, seats, kept_wins, removed, locked_out } = state.table;
    const mayGrow = seats.length < most;
    const hasRoom = mayGrow || state.open.length > 0;
    const sit = (/** @type {string} */ name) => sendOrToast({ type: "sit", name });
    const sitHere = () => sit(defaultName(state.nextSeat));
    const returning = hasRoom && !removed && !locked_out ? kept_wins : [];
    const transfer = () => offerTransfer(context, openDialog);
    return buttonRow(
      host && mayGrow && button(t("lobby.add-bot"), addBot, { icon: "bot" }),
      (host || state.seated) && hasRoom && button(t("lobby.add-here"), sitHere, { icon: "plus" }),
      returning.map(({ name, wins }) =>
        button(t("seats.sit-as", { name, count: wins }), () => sit(name)),
      ),
      othersCanJoin() &&
        isMember(state.table) &&
        button(t("transfer.title"), transfer, { icon: "tablet" }),
    );
  }

  function addBot() {
    const lastLevel = state.table.seats
      .filter(({ bot, guest_bot }) => bot && !guest_bot)
      .at(-1)?.bot;
    return sendOrToast({ type: "add-seat", bot: lastLevel ?? defaultBot(entry) });
  }

  const list = h("ul", { class: "plain-list" }, ...rows.map((row) => row.element));
  return {
    element: panel(h("h2", t("players.title")), list, watching, addButtons.element),
    refresh() {
      for (const part of [...rows, addButtons]) part.refresh();
      for (const { element } of rows) element.hidden = !element.firstChild;
      const others = state.table.spectators - Number(!state.seated);
      fill(watching, others > 0 && t("players.spectators", { count: others }));
    },
  };
}
