// The props that every act shares: where things lie, cards in flight, and large announcements.

import { h } from "../../js/lib/dom.js";
import { reducedMotion } from "../../js/lib/motion.js";
import { show as words } from "../../words/en/dragonwood.js";

const SPARKS = 16;

export class Stage {
  /**
   * @param {import("./controls.js").Controls} controls
   * @param {import("./tempo.js").Tempo} tempo
   * @param {import("./board.js").Parts} parts
   */
  constructor(controls, tempo, parts) {
    this.controls = controls;
    this.view = controls.view;
    this.draw = controls.draw;
    this.tempo = tempo;
    this.parts = parts;
  }

  /**
   * Where a seat's card is: in the open hand, or else on its plate.
   * @param {number} seat
   * @param {string} [id]
   */
  handOf(seat, id = "") {
    const card = seat === this.view.viewer ? this.parts.hand.card(id) : null;
    return card?.getBoundingClientRect() ?? this.spotAt(this.parts.seats.plates[seat]);
  }

  /** @param {Element} element A box the shape of a small card, in the middle of it. */
  spotAt(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    const tall = Math.max(56, Math.min(110, this.parts.board.clientHeight / 9));
    return new DOMRect(x + width / 2 - tall * 0.35, y + (height - tall) / 2, tall * 0.7, tall);
  }

  /**
   * Flies a card to an element that is already drawn, and shows that only on its arrival.
   * @param {HTMLElement} card
   * @param {Element | DOMRect} from
   * @param {HTMLElement} to
   * @param {number} [delay]
   */
  async land(card, from, to, delay = 0) {
    to.style.opacity = "0";
    await this.tempo.fly(card, from, to, { size: "to", delay });
    to.style.opacity = "";
  }

  /** @param {Element} element */
  pop(element, size = 1.3) {
    return this.tempo.move(element, { scale: [1, size, 1] }, 260);
  }

  /** @param {Element} element */
  shake(element) {
    return this.tempo.move(element, { rotate: ["0deg", "-5deg", "5deg", "-3deg", "0deg"] }, 380);
  }

  /** @param {Element} element Stars and leaves burst from it. */
  burst(element, reach = 1) {
    if (this.tempo.skipping || reducedMotion()) return;
    const from = this.spotAt(element);
    for (let index = 0; index < SPARKS * reach; index++) {
      const angle = Math.random() * 2 * Math.PI;
      const far = from.height * reach * (1 + Math.random());
      const to = DOMRect.fromRect(from);
      to.x += Math.cos(angle) * far;
      to.y += Math.sin(angle) * far;
      const spark = h("span", { class: "dw-spark", "data-shade": index % 3 });
      const options = { duration: 650 + 250 * reach, easing: "ease-out", spin: 240, fade: true };
      this.tempo.fly(spark, from, to, { ...options, size: "own", scale: 0.6 });
    }
  }

  /**
   * Shows something large over the table for a moment.
   * @param {object} news
   * @param {HTMLElement} news.picture
   * @param {string} news.title
   * @param {string} [news.line]
   * @param {string} news.mood Picks the colours.
   * @param {number} ms
   */
  async proclaim({ picture, title, line, mood }, ms) {
    if (this.tempo.skipping) return;
    const text = h("div", h("b", title), line && h("p", line), h("small", words.skip));
    const poster = h("div", { class: "dw-poster" }, picture, text);
    const veil = h("div", { class: "dw-veil", "data-mood": mood, "aria-hidden": true }, poster);
    this.parts.board.append(veil);
    const entrance = { scale: [0.3, 1.06, 1], rotate: ["-8deg", "2deg", "0deg"] };
    this.tempo.move(poster, entrance, 380);
    await this.tempo.wait(ms);
    await this.tempo.move(veil, { opacity: [1, 0] }, 160);
    veil.remove();
  }
}
