// Cuts what the microphone hears into frames, and leaves the game's own sounds out of them.
// Levels are in decibels below full scale.

import { BINS, bandPowers, pitchStrengths, Spectrum } from "./spectrum.js";

/**
 * @typedef {object} Frame
 * @property {number} db
 * @property {number[]} bandsDb
 * @property {number[]} pitches How strong a pitch it has in each register.
 * @property {number} wholeDb With the game's sounds left in.
 * @property {number} echoDb The most that those can be.
 */

export const FRAME_MS = 10;
export const SILENCE_DB = -90;
/** The game's sounds may come back this much louder than they were sent, and fade this slowly. */
const ECHO = { gain: 10, keptPerFrame: 0.93 };
const VOICED = { pitch: 0.2, fadedDb: 7 };

/** @param {number} power */
const decibels = (power) => Math.max(SILENCE_DB, 10 * Math.log10(power));

/** @param {Float32Array} powers */
const totalDb = (powers) => decibels(bandPowers(powers).reduce((sum, power) => sum + power));

/**
 * Whether a frame may be a voice's. A clap or a knock has no pitch, or has faded since its first moment.
 * @param {Frame} frame
 * @param {Frame[]} around
 */
export function isVoiced({ db, pitches }, around) {
  return (
    Math.max(...pitches) >= VOICED.pitch && around.every((each) => each.db <= db + VOICED.fadedDb)
  );
}

export class Frames {
  #echo = new Float32Array(BINS);
  #voice = new Float32Array(BINS);
  #microphone;
  #game;
  /** In samples. */
  #frameLength;
  #untilFrame;

  /** @param {number} sampleRate */
  constructor(sampleRate) {
    this.#microphone = new Spectrum(sampleRate);
    this.#game = new Spectrum(sampleRate);
    this.#untilFrame = this.#frameLength = (sampleRate * FRAME_MS) / 1000;
  }

  /**
   * @param {Float32Array} microphone The next samples.
   * @param {Float32Array} [game] What the game sent to the loudspeaker meanwhile.
   * @returns {{frame: Frame, agoMs: number}[]} The frames that ended in them, and how long ago.
   */
  add(microphone, game) {
    const ended = [];
    for (let from = 0, to = 0; from < microphone.length; from = to) {
      to = Math.min(microphone.length, from + Math.ceil(this.#untilFrame));
      this.#microphone.add(microphone, from, to);
      this.#game.add(game, from, to);
      this.#untilFrame -= to - from;
      if (this.#untilFrame > 0) continue;
      this.#untilFrame += this.#frameLength;
      const agoMs = ((microphone.length - to) * FRAME_MS) / this.#frameLength;
      ended.push({ frame: this.#measure(), agoMs });
    }
    return ended;
  }

  /** @returns {Frame} */
  #measure() {
    const heard = this.#microphone.measure();
    const played = this.#game.measure();
    const echo = this.#echo;
    const voice = this.#voice;
    for (let n = 0; n < BINS; n++) {
      echo[n] = Math.max(played[n] * ECHO.gain, echo[n] * ECHO.keptPerFrame);
      voice[n] = heard[n] > echo[n] ? heard[n] : 0;
    }
    return {
      db: totalDb(voice),
      bandsDb: bandPowers(voice).map(decibels),
      pitches: pitchStrengths(voice),
      wholeDb: totalDb(heard),
      echoDb: totalDb(echo),
    };
  }
}
