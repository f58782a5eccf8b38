// What the table says to do next.

import { board, cards, prompts, show, story, why } from "../../words/en/dragonwood.js";

/**
 * @typedef {import("./view.js").View} View
 * @typedef {import("./choice.js").Choice} Choice
 * @typedef {import("./types.js").Attempted} Attempted
 * @typedef {{title: string, line?: string, sign?: string, seat?: number, cards?: string[]}} Heading
 */

/** @type {(view: View, roll: Attempted) => Heading} */
export const attackHeading = (view, roll) => ({
  seat: roll.seat,
  title: view.name(roll.seat),
  line: show.attack(roll.method, view.card(roll.target).name),
  cards: roll.cards,
});

/**
 * @param {{view: View, choice: Choice}} controls
 * @returns {Heading}
 */
export function prompt({ view, choice }) {
  const { scene, game, awaited, viewer, task } = view;
  if (game.result || scene.phase === "over") {
    const winners = game.result?.winners ?? [];
    const line = story.won(winners.map((seat) => (seat === viewer ? null : view.name(seat))));
    return { title: prompts.over, line: winners.length ? line : undefined, seat: winners[0] };
  }
  if (awaited !== null) {
    return { seat: awaited, title: board.handOver(view.name(awaited)), line: board.handOverLine };
  }
  if (viewer === null || task === null) return watching(view);
  if (task === "turn")
    return { seat: choice.started ? undefined : viewer, ...attacking(view, choice) };
  if (task === "pass") {
    const seats = view.table.seats.length;
    return {
      title: prompts.passTitle,
      line: prompts.pass(view.name((viewer + seats - 1) % seats)),
    };
  }
  return {
    sign: scene.reason === "wound" ? "wound" : "back-adventurer",
    title: prompts.owe[scene.reason ?? "event"](scene.owed[viewer]),
    line: prompts.discard,
  };
}

/**
 * @param {View} view
 * @returns {Heading}
 */
function watching(view) {
  const { scene, news } = view;
  if (view.mode === "replay" && news?.type === "attempted") {
    return attackHeading(view, /** @type {any} */ (news));
  }
  if (scene.phase === "turn")
    return { seat: scene.turn, title: prompts.turnOf(view.name(scene.turn)) };
  const owing = scene.owed.flatMap((owed, seat) => (owed ? [view.name(seat)] : []));
  return { title: prompts.waiting(owing), line: prompts.waitingTo[scene.phase] };
}

/**
 * @param {View} view
 * @param {Choice} choice
 * @returns {Heading}
 */
function attacking(view, choice) {
  const { target, way, picked, prospects } = choice;
  if (target !== null) {
    const card = view.card(target);
    const title = `${card.name}: ${cards.does(card)}`;
    return { title, line: way ? board.odds(way) : hindrance(view, choice) };
  }
  const usual = view.shared ? prompts.yourTurnOf(view.name(view.scene.turn)) : prompts.yourTurn;
  const title = view.scene.turns_left ? prompts.lastTurn : usual;
  if (!choice.started) return { title, line: prompts.choose };
  return { title, line: picked && !prospects.length ? prompts.noSet : prompts.nowTarget };
}

/**
 * Why the chosen target cannot be attacked with what is chosen.
 * @param {View} view
 * @param {Choice} choice
 */
export function hindrance(view, { target, boosts, picked }) {
  if (target === null) return why.noTarget;
  const unhelped = view.table.rules.enchantments_help !== "all";
  if (boosts.length && unhelped && view.card(target).kind === "enchantment") return why.noHelp;
  return picked ? prompts.noSet : why.noCards;
}
