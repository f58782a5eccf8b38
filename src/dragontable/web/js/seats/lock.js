// Keeping people out: the lock, removing somebody, and letting them back in.

import { closingButton } from "../lib/dialog.js";
import { h, stack } from "../lib/dom.js";
import { t } from "../lib/phrases.js";
import { redrawOnChange } from "../lib/redraw.js";
import { button, iconButton, nameplate, toggle } from "../widgets.js";
import { mayManage, namesAt } from "./devices.js";

/**
 * @import { DialogParts } from "../lib/dialog.js"
 * @import { TableContext } from "../types.js"
 */

/** @param {TableContext} context */
export function createLock({ state, sendOrToast }) {
  const set = (/** @type {boolean} */ locked) => sendOrToast({ type: "lock", locked });
  const draw = () =>
    mayManage(state.table) &&
    !state.table.lesson && [
      toggle(t("lock.label"), t("lock.line"), state.table.locked, set),
      state.table.removed_players.map(removedRow),
    ];

  /** @param {import("../protocol.js").RemovedPlayer} player */
  function removedRow({ removal, name }) {
    const readmit = button(t("lock.readmit"), () => sendOrToast({ type: "readmit", removal }), {
      "aria-label": t("common.labelled", { label: t("lock.readmit"), what: name }),
      value: removal,
    });
    return h("div", { class: "seat-line" }, nameplate(name, t("lock.is-removed")), readmit);
  }

  return redrawOnChange(stack(), draw);
}

/**
 * Removes the person at a seat, after asking. Null if this device may not.
 * @type {(context: TableContext, seat: number, show: (parts: DialogParts) => unknown) => HTMLElement | null}
 */
export function removeButton(context, seat, show) {
  const { name, kind, mine, made_table, guest_bot } = context.state.table.seats[seat];
  const guest = kind === "person" || guest_bot;
  if (!mayManage(context.state.table) || !guest || mine || made_table) return null;
  return iconButton("close", t("players.remove", { name }), () =>
    show(removalDialog(context, seat)),
  );
}

/** @type {(context: TableContext, seat: number) => DialogParts} */
function removalDialog({ state, sendOrToast }, seat) {
  const { stage, locked, seats } = state.table;
  const remove = async (/** @type {boolean} */ lock) => {
    // In the lobby, seats may have been renumbered while the question was open.
    const current = state.table.seats.findIndex(({ name }) => name === seats[seat].name);
    if (lock) await sendOrToast({ type: "lock" });
    if (current >= 0) await sendOrToast({ type: "remove-player", seat: current });
  };
  return {
    title: t("lock.remove-title", { names: namesAt(state.table, seat) }),
    body: stack(
      h("p", stage === "lobby" ? t("lock.remove-line") : t("lock.remove-in-play")),
      !locked && h("p", t("lock.lock-advice")),
    ),
    foot: [
      closingButton(t("lock.cancel"), null),
      !locked && closingButton(t("lock.remove-and-lock"), () => remove(true)),
      closingButton(t("lock.remove"), () => remove(false), { kind: "primary" }),
    ],
  };
}
