// A deck of one's own: from a file, or counted card by card.

import { deck as words } from "../../words/en/index.js";
import { ask, explain } from "../api.js";
import { allKeys } from "../keys.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { onFileDrop, pickFile, saveCsv } from "../lib/files.js";
import { live } from "../lib/live.js";
import { remember } from "../lib/prefs.js";
import { say } from "../lib/voice.js";
import { aside, button, buttonRow, errorLine, fold, stepper } from "../widgets.js";

/** @import { Card, DeckRow, Room, Table } from "../types.js" */

const COPIES = { least: 0, most: 99 };

/** @param {Card[]} cards */
const sizeOf = (cards) => cards.reduce((size, { count }) => size + count, 0);

/** @type {(room: Room) => import("./settings.js").Part} */
export function deckFold({ code, entry, module, signal }) {
  const error = errorLine();
  const buttons = live(h("div", { class: "stack" }), drawButtons);
  const { element, gist } = fold(words.title, [buttons.element, error]);
  /** @type {Table} */
  let table;

  /**
   * @param {File | DeckRow[] | undefined} body Undefined brings the built-in deck back.
   * @param {HTMLElement} complaint Where to say what is wrong with it.
   */
  async function use(body, complaint = error) {
    const method = body ? "PUT" : "DELETE";
    try {
      const { cards } = await ask(`tables/${code}/deck`, { method, body, key: allKeys()[code] });
      if (!(body instanceof File)) remember(`mix.${entry.id}`, body ?? null);
      fill(complaint);
      say(words.loaded(sizeOf(cards)));
      return true;
    } catch (trouble) {
      element.open = true;
      fill(complaint, explain(trouble)).scrollIntoView({ block: "nearest" });
      return false;
    }
  }

  /** @type {(cards: Card[]) => DeckRow[]} A card's fields are named as its file's columns are. */
  const rowsOf = (cards) =>
    cards.map((card) => {
      const cells = Object.keys(entry.deck[0]).map((column) => {
        const cell = card[column] === true ? "yes" : card[column];
        return [column, column === "count" ? cell : cell || null];
      });
      return Object.fromEntries(cells);
    });

  const save = (/** @type {Card[]} */ cards) => saveCsv(`${entry.id}-deck.csv`, rowsOf(cards));

  function countCards() {
    const cards = table.cards.map((card) => ({ ...card }));
    const total = h("output", { class: "mix-total" }, words.total(sizeOf(cards)));
    const complaint = errorLine();
    const tiles = cards.map((card) => {
      const counter = stepper(card.name, card.count, COPIES, (count) => {
        card.count = count;
        fill(total, words.total(sizeOf(cards)));
      });
      const face = h("div", { class: "mix-face", "aria-hidden": true }, module.cardFace(card));
      return h("li", face, h("strong", card.name), counter);
    });
    const saver = button(words.saveMix, () => save(cards), { icon: "download" });
    const list = h("ul", { class: "mix-cards" }, tiles);
    const body = h(
      "div",
      { class: "stack" },
      aside(module.words.mix),
      list,
      aside(words.remembered),
      saver,
    );
    const dialog = openDialog({ title: words.mixTitle, body, kind: "wide" });
    const apply = async () => (await use(rowsOf(cards), complaint)) && dialog.close();
    const foot = [complaint, total, button(words.useMix, apply, { kind: "primary" })];
    dialog.append(h("div", { class: "dialog-foot" }, foot));
  }

  /** @type {(host: boolean, own: boolean) => import("../lib/dom.js").Child} */
  function drawButtons(host, own) {
    const download = button(words.download, () => save(table.cards), { icon: "download" });
    if (!host) return download;
    const { mix } = module.words;
    return [
      mix && [aside(mix), button(words.mix, countCards, { icon: "plus" })],
      aside(words.line),
      buttonRow(
        download,
        button(words.upload, () => pickFile(use), { icon: "upload" }),
      ),
      own && button(words.builtIn, () => use(undefined), { icon: "again" }),
    ];
  }

  onFileDrop(use, signal);
  return {
    element,
    show(latest) {
      table = latest;
      fill(gist, words.summary(table.own_deck, sizeOf(table.cards)));
      buttons.show(table.host, table.own_deck);
    },
  };
}
