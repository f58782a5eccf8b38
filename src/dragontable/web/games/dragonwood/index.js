import { setUp } from "../../words/en/dragonwood-rules.js";
import { createBoard } from "./board.js";
import { cardFace } from "./cards.js";
import { narrate } from "./narration.js";
import { rulebook } from "./rulebook.js";
import { scoreSheet } from "./score-sheet.js";

/** @type {import("../../js/types.js").GameModule} */
export default {
  createBoard,
  narrate,
  narratesItself: true,
  rulebook,
  scoreSheet,
  cardFace: (card) => cardFace(card),
  words: setUp,
};
