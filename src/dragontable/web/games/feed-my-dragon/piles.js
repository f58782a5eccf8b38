/** @import {Moment} from "./moment.js" */
/** @import {Secrets} from "./types.js" */
import { avatar } from "../../js/lib/avatar.js";
import { h } from "../../js/lib/dom.js";
import { card as cardWords, market as words } from "../../words/en/feed-my-dragon.js";
import { cardBack, cardFace } from "./cards.js";

/** In a replay, every pile spread out face up. */
export class OpenPiles {
  element = h("section", { class: "fmd-open-piles", tabindex: "0", "aria-label": words.piles });
  /** @type {string[]} */
  #drawn = [];
  #explain;

  /** @param {(text: string) => void} explain */
  constructor(explain) {
    this.#explain = explain;
  }

  /** @param {Moment} moment */
  draw(moment) {
    const { piles, leftovers } = /** @type {Secrets} */ (moment.game.secrets);
    [...piles, leftovers].forEach((pile, index) => {
      if (this.#drawn[index] === pile.join()) return;
      this.#drawn[index] = pile.join();
      const row = this.#row(moment, pile, index);
      const old = this.element.children[index];
      if (old) old.replaceWith(row);
      else this.element.append(row);
    });
  }

  /** @type {(moment: Moment, pile: string[], seat: number) => HTMLElement} */
  #row(moment, pile, seat) {
    const info = moment.table.seats[seat];
    const cards = pile.map((id) => {
      const face = cardFace(moment.card(id));
      face.addEventListener("click", () =>
        this.#explain(cardWords.help(moment.card(id), moment.sandwiches)),
      );
      return face;
    });
    return h(
      "div",
      { role: "group", "aria-label": info?.name ?? words.leftovers, hidden: !pile.length },
      h(
        "span",
        { class: "fmd-face", title: info?.name ?? words.leftovers },
        info ? avatar(seat, info) : cardBack(),
      ),
      ...cards,
    );
  }
}
