// A very small recurrent network (an LSTM) that follows the frames, and says after each whether a
// shout is under way and how long ago it began. `scripts/tune_shouts.py` fits it.

import { inputReader } from "./shout-inputs.js";
import { FEATURES, GATES, SCORES, STEPS_IN_ONE } from "./shout-weights.js";
import { dot } from "./spectrum.js";

/** The ages that it can give a shout. The last stands for any older one too. */
export const AGES_MS = SCORES.slice(1).map((_, n) => 20 * (n + 1));
const UNITS = GATES.length / 4;
/**
 * It learnt from clips of twice so many frames, and drifts if it runs for longer. So it has two
 * memories, which are wiped in turn, and the older one is asked.
 */
const WIPE_FRAMES = 65;

/** @type {(rows: number[][]) => (inputs: number[]) => number[]} Each row ends with its bias. */
function layer(rows) {
  const weights = rows.map((row) => Float32Array.from(row, (steps) => steps / STEPS_IN_ONE));
  const values = new Float32Array(rows[0].length).fill(1);
  return (inputs) => {
    values.set(inputs);
    return weights.map((row) => dot(row, values));
  };
}

const [featuresOf, gatesOf, scoresOf] = [FEATURES, GATES, SCORES].map(layer);

/** @param {number} score */
const sigmoid = (score) => 1 / (1 + Math.exp(-score));

const emptyMemory = () => ({ cells: Array(UNITS).fill(0), outputs: Array(UNITS).fill(0) });

/** @type {(memory: ReturnType<typeof emptyMemory>, features: number[]) => void} */
function remember({ cells, outputs }, features) {
  const gates = gatesOf(features.concat(outputs));
  for (let n = 0; n < UNITS; n++) {
    const gate = (/** @type {number} */ which) => gates[which * UNITS + n];
    cells[n] = sigmoid(gate(0)) * Math.tanh(gate(2)) + sigmoid(gate(1)) * cells[n];
    outputs[n] = sigmoid(gate(3)) * Math.tanh(cells[n]);
  }
}

export class ShoutNetwork {
  #memories = [emptyMemory(), emptyMemory()];
  #frames = 0;
  /** @type {number[] | undefined} */
  #before;
  #inputsOf;

  /** @param {number} shoutDb From the check. */
  constructor(shoutDb) {
    this.#inputsOf = inputReader(shoutDb);
  }

  /**
   * @param {import("./frames.js").Frame} frame The next one.
   * @returns {number[]} The chance of a shout of each age. What is left is the chance of none.
   */
  follow(frame) {
    const inputs = this.#inputsOf(frame);
    const changes = (this.#before ?? inputs).map((before, n) => 2 * (inputs[n] - before));
    this.#before = inputs;
    const features = featuresOf(inputs.concat(changes)).map((value) => Math.max(0, value));
    if (++this.#frames % WIPE_FRAMES === 0) this.#memories = [this.#memories[1], emptyMemory()];
    for (const memory of this.#memories) remember(memory, features);
    const odds = scoresOf(this.#memories[0].outputs).map(Math.exp);
    const total = odds.reduce((sum, each) => sum + each);
    return odds.slice(1).map((each) => each / total);
  }
}
