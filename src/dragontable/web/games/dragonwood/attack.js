// An attempt, acted out. Nothing else on the table changes until the dice have been counted.

import { h } from "../../js/lib/dom.js";
import { reducedMotion } from "../../js/lib/motion.js";
import { cards, show as words } from "../../words/en/dragonwood.js";
import { adventurerFace, cardFace, picture, portrait } from "./cards.js";
import { countNote, tuneOf, tunes } from "./tunes.js";

/**
 * @typedef {import("./stage.js").Stage} Stage
 * @typedef {import("./types.js").Attempted} Attempted
 * @typedef {ReturnType<typeof import("./tray.js").createTray>} Tray
 */

const TUMBLES = 6;
const TUMBLE_MS = 90;

/** @type {Record<string, PropertyIndexedKeyframes>} */
const BLOWS = {
  strike: { rotate: ["-80deg", "-95deg", "35deg", "30deg"], opacity: [0, 1, 1, 0] },
  stomp: { translate: ["0 -70%", "0 -85%", "0 5%", "0 0"], opacity: [0, 1, 1, 0] },
  scream: { scale: [0.3, 1.1, 0.95, 1.5], opacity: [0, 1, 1, 0] },
  spell: { rotate: ["-30deg", "25deg", "-20deg", "10deg"], opacity: [0, 1, 1, 0] },
};

/**
 * @param {Stage} stage
 * @param {Attempted} roll
 * @param {import("./types.js").Game} after
 */
export async function attack(stage, roll, after) {
  const { view, tempo, parts, controls } = stage;
  const aimed = roll.seat === view.viewer ? (controls.attacked ?? -1) : -1;
  const slot = view.slots[aimed] === roll.target ? aimed : view.slots.indexOf(roll.target);
  const target = parts.forest.slots[slot];
  const buzz = roll.seat === view.viewer;
  const tray = parts.panel.beginRoll(roll);
  view.besieged = slot;
  view.inPlay = roll.cards;
  stage.draw();

  const blow = h("span", { class: "dw-blow" }, picture(roll.method));
  target.append(blow);
  tempo.sound(tuneOf(roll.method));
  tempo.move(blow, BLOWS[roll.method], 750).then(() => blow.remove());
  await tumble(stage, tray, [...roll.dice.entries()]);
  await count(stage, tray, roll);

  tray.finish();
  view.note({ type: "attempted", ...roll });
  tempo.move(tray.verdict, { scale: [2.2, 1], opacity: [0, 1] }, 220);
  tempo.sound(
    roll.captured ? tunes.captured : tunes.missed,
    buzz && (roll.captured ? [40, 50, 90] : 200),
  );
  if (roll.captured) stage.burst(target);
  else stage.shake(target);
  await tempo.wait(roll.captured ? 550 : 900);
  await Promise.all([
    spend(stage, roll, after),
    roll.captured && capture(stage, roll, slot, after),
  ]);
  view.besieged = null;
  parts.panel.endRoll();
}

/**
 * @param {Stage} stage
 * @param {Tray} tray
 * @param {[number, number][]} faces Each die's place, and the face that it lands on.
 */
async function tumble({ tempo }, tray, faces) {
  tempo.sound(tunes.dice);
  for (const [die] of faces) {
    const path = {
      translate: [`${-160 - 40 * die}% -110%`, "-45% 12%", "-18% -32%", "0 0"],
      rotate: [`${-500 - 70 * die}deg`, "-200deg", "-70deg", "0deg"],
    };
    tempo.move(tray.dice[die], path, TUMBLES * TUMBLE_MS + 15 * die);
  }
  for (let turn = 0; turn < TUMBLES && !reducedMotion() && !tempo.skipping; turn++) {
    for (const [die] of faces) tray.turn(die, 1 + Math.floor(Math.random() * 4));
    await tempo.wait(TUMBLE_MS);
  }
  for (const [die, face] of faces) tray.turn(die, face);
  await tempo.wait(140);
}

/**
 * @param {Stage} stage
 * @param {Tray} tray
 * @param {Attempted} roll
 */
async function count(stage, tray, roll) {
  let sum = 0;
  /** @type {(element: Element, amount: number, ms: number) => Promise<void>} */
  const add = (element, amount, ms) => {
    sum += amount;
    tray.count(sum);
    stage.pop(element);
    stage.pop(tray.sum, 1.2);
    stage.tempo.sound(countNote(sum / roll.need));
    return stage.tempo.wait(ms);
  };
  for (const [die, face] of roll.dice.entries()) await add(tray.dice[die], face, 170);
  if (roll.bonus) await add(tray.bonus, roll.bonus, 320);
  if (roll.rerolled) {
    tray.verdict.textContent = words.reroll;
    tray.dice[tray.lowest].classList.add("again");
    stage.tempo.sound(tunes.sparkle);
    await stage.tempo.wait(550);
    await tumble(stage, tray, [[tray.lowest, roll.rerolled]]);
    await add(tray.dice[tray.lowest], roll.total - sum, 200);
  }
}

/**
 * The cards that leave the attacker's hand fly off.
 * @param {Stage} stage
 * @param {Attempted} roll
 * @param {import("./types.js").Game} after
 */
async function spend(stage, { seat, cards: ids, captured, method }, after) {
  const { view, parts } = stage;
  if (!captured && method !== "spell") return;
  const discarded = after.scene.discards > view.scene.discards;
  const pile = discarded ? parts.forest.piles.discards : stage.spotAt(parts.seats.plates[seat]);
  const flights = ids.map((id, index) =>
    stage.tempo.fly(adventurerFace(id), stage.handOf(seat, id), pile, {
      delay: index * 40,
      fade: !discarded,
    }),
  );
  view.take(seat, ids);
  stage.draw();
  await Promise.all(flights);
  if (discarded) view.discard(ids);
}

/**
 * @param {Stage} stage
 * @param {Attempted} roll
 * @param {number} slot
 * @param {import("./types.js").Game} after
 */
async function capture(stage, { seat, target }, slot, after) {
  const { view, tempo, parts } = stage;
  const card = view.card(target);
  const plate = parts.seats.plates[seat];
  if (card.kind === "dragon") {
    tempo.sound(tunes.slain);
    const line = words.prize(view.name(seat), cards.does(card));
    const shown = stage.proclaim(
      { picture: portrait(card), title: words.slain(card.name), line, mood: "triumph" },
      1900,
    );
    stage.burst(parts.board, 3);
    await shown;
  }
  view.slots[slot] = view.besieged = null;
  stage.draw();
  await tempo.fly(cardFace(card), parts.forest.slots[slot], stage.spotAt(plate), { spin: 12 });
  view.reward(seat, after);
  stage.draw();
  stage.pop(plate, 1.06);
}
