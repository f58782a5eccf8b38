// The guided first game: what the guide says, and the control that it points at.

import { guide } from "../../words/en/dragonwood-rules.js";

/** @typedef {import("./controls.js").Controls} Controls */

const GO = ".dw-go";

/** @param {Controls} controls */
export function advice(controls) {
  const { table, game, latest } = controls.view;
  // While a move is acted out, its own advice would be stale and the next would spoil it.
  if (!table.lesson || (game.at !== latest.at && game.waiting.includes(0))) return null;
  const [first, then] = guide(controls.view.name(1))[game.at] ?? [];
  return (nextControl(controls) === GO && then) || first;
}

/**
 * A selector for what the learner should press next.
 * @param {Controls} controls
 */
export function nextControl({ view, choice }) {
  const move = view.task && view.game.expects?.[1];
  if (!move) return null;
  const [verb, card] = move.split(" ");
  if (verb === "reload") return ".dw-reload";
  if (verb === "discard") return choice.card === card ? GO : `.dw-fan [data-card="${card}"]`;
  if (choice.target !== card) return `.dw-slot[data-card="${card}"]`;
  if (choice.way?.move === move) return GO;
  const offered = choice.ways.some((way) => way.move === move);
  return offered ? `.dw-way[data-method="${verb}"]` : ".dw-panel-top button";
}
