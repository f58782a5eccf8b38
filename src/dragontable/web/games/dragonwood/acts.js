// Each event, acted out on the table. The view follows step by step, and is then set right by the
// scene that the server sent, so nothing here decides anything.

import { cards, show as words } from "../../words/en/dragonwood.js";
import { attack } from "./attack.js";
import { adventurerFace, back, cardFace, picture, portrait } from "./cards.js";
import { tuneOf, tunes } from "./tunes.js";

/**
 * @typedef {import("./stage.js").Stage} Stage
 * @typedef {(stage: Stage, event: any, after: import("./types.js").Game) => Promise<unknown>} Act
 */

const STAGGER_MS = 110;

/** @type {Record<string, Act | undefined>} */
export const acts = {
  attempted: attack,

  async drew(stage, { seat, count, ladybugs }) {
    const { view, tempo } = stage;
    if (ladybugs) {
      tempo.sound(tunes.ladybug, seat === view.viewer && [30, 40, 30]);
      const [title, line] = [
        words.ladybugs(ladybugs),
        words.prize(view.name(seat), words.cards(count)),
      ];
      await stage.proclaim({ picture: picture("ladybug"), title, line, mood: "lucky" }, 1300);
      view.discard(Array(ladybugs).fill("ladybug"));
    }
    view.scene.adventurer_deck = Math.max(0, view.scene.adventurer_deck - count - ladybugs);
    tempo.sound(tunes.card);
    await dealBacks(stage, seat, count);
    view.scene.hand_sizes[seat] += count;
  },

  async received(stage, { seat, cards: ids }, after) {
    const { view, parts } = stage;
    for (const id of ids) view.fresh.add(id);
    if (seat !== view.viewer || !view.own) return;
    const passed = view.scene.phase === "pass";
    const giver = (seat + 1) % view.table.seats.length;
    const from = passed ? stage.handOf(giver) : parts.forest.piles.adventurer;
    const held = [...view.own.hand, ...ids];
    const order = after.seats.find((other) => other.seat === seat)?.hand ?? [];
    view.own.hand = held.sort((a, b) => order.indexOf(a) - order.indexOf(b));
    stage.draw();
    await dealHand(stage, ids, from);
    // On a shared screen the cover comes next, so leave time to see the new cards.
    if (view.shared) await stage.tempo.wait(1200);
  },

  async discarded(stage, { seat, card }) {
    const { view, tempo, parts } = stage;
    const from = stage.handOf(seat, card);
    view.take(seat, [card]);
    stage.draw();
    tempo.sound(tunes.card);
    await tempo.fly(adventurerFace(card), from, parts.forest.piles.discards, { duration: 480 });
    view.discard([card]);
  },

  async "cards-passed"(stage, { seats }) {
    const count = stage.view.table.seats.length;
    stage.tempo.sound(tunes["all-pass"]);
    await Promise.all(
      seats.map((/** @type {number} */ seat) => {
        const [from, to] = [stage.handOf(seat), stage.handOf((seat + count - 1) % count)];
        return stage.tempo.fly(back("adventurer"), from, to, { duration: 750, spin: 360 });
      }),
    );
  },

  async gave({ view }, { seat, card }) {
    if (seat === view.viewer && view.own) view.own.hand = view.own.hand.filter((id) => id !== card);
  },

  async revealed(stage, event) {
    const { view, tempo, parts } = stage;
    const card = view.card(event.card);
    view.scene.dragonwood_deck--;
    if (card.kind === "event") {
      tempo.sound(tuneOf(card.effect), 80);
      const [title, line] = [card.name, cards.does(card)];
      return stage.proclaim({ picture: portrait(card), title, line, mood: card.effect }, 2200);
    }
    const slot = view.slots.indexOf(null);
    view.slots[slot] = card.id;
    stage.draw();
    tempo.sound(tunes.card);
    await stage.land(cardFace(card), parts.forest.piles.dragonwood, parts.forest.slots[slot]);
    if (card.kind === "dragon") {
      tempo.sound(tunes.roar, [120, 60, 220]);
      const [title, line] = [words.dragon(card.name), cards.does(card)];
      await stage.proclaim({ picture: portrait(card), title, line, mood: "dragon" }, 1500);
    }
  },

  async sank({ view, tempo, parts }, { cards: ids }) {
    const sinking = { translate: ["0 0", "0 35%"], scale: [1, 0.2], rotate: ["0deg", "50deg"] };
    await Promise.all(
      view.slots.map(async (id, slot) => {
        if (!ids.includes(id)) return;
        await tempo.move(parts.forest.slots[slot], sinking, 800, { easing: "ease-in" });
        view.slots[slot] = null;
      }),
    );
  },

  async reshuffled(stage, { count }) {
    const { view, tempo, parts } = stage;
    const { discards, adventurer } = parts.forest.piles;
    tempo.sound(tunes.shuffle);
    const [title, line] = [words.reshuffled, words.reshuffledLine];
    await stage.proclaim({ picture: picture("back-adventurer"), title, line, mood: "plain" }, 1100);
    Object.assign(view.scene, { discards: 0, top_discard: null, adventurer_deck: count });
    await tempo.fly(back("adventurer"), discards, adventurer, { spin: 360 });
  },

  async "last-round"(stage) {
    stage.tempo.sound(tunes.horn, 120);
    const [title, line] = [words.lastRound, words.lastRoundLine];
    await stage.proclaim({ picture: picture("hourglass"), title, line, mood: "dragon" }, 1700);
  },
};

/** @param {Stage} stage The opening deal. */
export async function deal(stage) {
  const { view, tempo, parts } = stage;
  const { piles, slots } = parts.forest;
  tempo.sound(tunes.shuffle);
  await Promise.all([
    ...view.slots.map(
      (id, slot) =>
        id && stage.land(cardFace(view.card(id)), piles.dragonwood, slots[slot], slot * STAGGER_MS),
    ),
    dealHand(stage, view.own?.hand ?? [], piles.adventurer),
    ...view.scene.hand_sizes.map((count, seat) => dealBacks(stage, seat, count)),
  ]);
}

/**
 * @param {Stage} stage
 * @param {string[]} ids
 * @param {Element | DOMRect} from
 */
function dealHand(stage, ids, from) {
  return Promise.all(
    ids.map((id, index) => {
      const place = stage.parts.hand.card(id);
      return place && stage.land(adventurerFace(id), from, place, index * STAGGER_MS);
    }),
  );
}

/**
 * Cards fly face down to anybody but the viewer, whose own fly face up.
 * @param {Stage} stage
 * @param {number} seat
 * @param {number} count
 */
function dealBacks(stage, seat, count) {
  const deck = stage.parts.forest.piles.adventurer;
  return Promise.all(
    Array.from({ length: seat === stage.view.viewer ? 0 : count }, (_, index) =>
      stage.tempo.fly(back("adventurer"), deck, stage.handOf(seat), {
        size: "to",
        delay: index * STAGGER_MS,
      }),
    ),
  );
}
