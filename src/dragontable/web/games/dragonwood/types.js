// Dragonwood's part of the protocol (docs/protocol.md).

/**
 * @typedef {import("../../js/types.js").Card} Card
 * @typedef {import("../../js/types.js").Table} Table
 * @typedef {import("../../js/types.js").Host} Host
 * @typedef {import("../../js/types.js").GameEvent} GameEvent
 * @typedef {import("../../js/types.js").Game<Scene, SeatScene>} Game
 */

/**
 * @typedef {object} Scene
 * @property {"turn" | "discard" | "pass" | "over"} phase
 * @property {number} turn
 * @property {"wound" | "hand-limit" | "event" | null} reason
 * @property {number[]} owed
 * @property {string[]} landscape
 * @property {number[]} hand_sizes
 * @property {string[][]} enchantments
 * @property {number[]} creature_counts
 * @property {string[][] | null} creatures
 * @property {number[] | null} scores
 * @property {number[] | null} bonuses
 * @property {number} discards
 * @property {string | null} top_discard
 * @property {number} adventurer_deck
 * @property {number} dragonwood_deck
 * @property {number} dragons_left
 * @property {number} passes
 * @property {number | null} turns_left
 * @property {string | null} ending
 */

/**
 * @typedef {object} SeatScene
 * @property {number} seat
 * @property {string[]} hand
 * @property {string | null} passing
 * @property {string[]} creatures
 * @property {number} score
 * @property {Prospect[]} best
 */

/**
 * @typedef {object} Attempt
 * @property {string} method
 * @property {string} target
 * @property {string[]} cards
 * @property {string[]} boosts
 * @property {number} bonus
 * @property {number} need
 */

/**
 * @typedef {Attempt
 *   & {move: string, dice: number, reroll: boolean, chance: number, fraction: string}} Prospect
 * @typedef {Attempt & {seat: number, dice: number[], rerolled: number | null, total: number,
 *   captured: boolean}} Attempted
 */

export {};
