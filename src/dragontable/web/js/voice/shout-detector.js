// Finds each shout in a stream of sound. It knows no words, no browser and no clock.
// Levels are in decibels below full scale. `benchmarks/shouts.py` measures this very module.

import { FRAME_MS, Frames, isVoiced, SILENCE_DB } from "./frames.js";
import { ShoutLevel } from "./shout-level.js";
import { AGES_MS, ShoutNetwork } from "./shout-network.js";

/** @import { Frame } from "./frames.js" */

/** A shout may be this much softer than the one at the check. */
const BELOW_CHECK_DB = 12;
/** It must also stand out from the room's average level. */
const ABOVE_ROOM_DB = 8;
const ROOM_MS = 2000;
/** And from the talk: only this share of the last frames may have come this close to it. */
const TALK = { share: 0.1, belowDb: 7, frames: 500 };
/** The frames that may be a part of the same sound. */
const OWN_FRAMES = 12;
/** The chance from which the network has heard a shout. */
const SURE = 0.97;
/** The report waits until this much of the chance is close to one start, but no longer than this. */
const SETTLED = { chance: 0.95, closeMs: 55, leastMs: 20, mostMs: 120 };
/** A pause shorter than this is a part of the same shout. */
const PAUSE_MS = 250;
const AFTER_SPEECH = { ms: 120, pauseMs: 30 };

/** @param {number} shoutDb The level from which a voice is a shout, after a check that loud. */
export const thresholdFor = (shoutDb) => shoutDb - BELOW_CHECK_DB;

export class ShoutDetector {
  /** The level just now, without the game's own sounds. */
  levelDb = SILENCE_DB;
  /** While the device speaks, nothing is a shout: its voice cannot be told from a player's. */
  speaking = false;
  /** @type {number | undefined} */
  #roomDb;
  /** The quiet that must come before the next shout. A sound that was there first has no start. */
  #pauseMs = PAUSE_MS;
  #pausedMs = 0;
  #sincePauseMs = 0;
  #sinceSpeechMs = Infinity;
  #sinceLoudMs = Infinity;
  #sureMs = 0;
  #shouting = false;
  /** The latest that were no shout and no speech of the device's, newest first. @type {Frame[]} */
  #past = [];
  #level = new ShoutLevel();
  #network;
  #frames;

  /**
   * @param {number} sampleRate
   * @param {number | null} shoutDb From the check. Without it this is the check, and only learns it.
   */
  constructor(sampleRate, shoutDb) {
    this.shoutDb = shoutDb;
    this.#network = shoutDb === null ? null : new ShoutNetwork(shoutDb);
    this.#frames = new Frames(sampleRate);
  }

  /**
   * @param {Float32Array} microphone The next samples.
   * @param {Float32Array} [game] What the game sent to the loudspeaker meanwhile.
   * @returns {number | null} If a shout was found, how many milliseconds before their end it began.
   */
  hear(microphone, game) {
    let beganAgoMs = null;
    for (const { frame, agoMs } of this.#frames.add(microphone, game)) {
      const ageMs = this.#follow(frame);
      if (ageMs !== null) beganAgoMs = ageMs + agoMs;
    }
    return beganAgoMs;
  }

  /** @param {Frame} frame @returns {number | null} A new shout's age. */
  #follow(frame) {
    this.levelDb = frame.db;
    this.#sinceSpeechMs = this.speaking ? 0 : this.#sinceSpeechMs + FRAME_MS;
    if (this.#sinceSpeechMs < AFTER_SPEECH.ms) {
      this.#awaitPause(AFTER_SPEECH.pauseMs, false);
      return null;
    }
    if (!this.#network || this.shoutDb === null) {
      this.#level.follow(frame);
      this.shoutDb = this.#level.shoutDb;
      return null;
    }
    const chances = this.#network.follow(frame);
    this.#roomDb ??= frame.wholeDb;
    const loudDb = Math.max(thresholdFor(this.shoutDb), this.#roomDb + ABOVE_ROOM_DB);
    if (!this.#shouting) this.#roomDb += ((frame.db - this.#roomDb) * FRAME_MS) / ROOM_MS;
    if (this.#pausedMs < this.#pauseMs) {
      // By the whole level, or a sound of the game's would cut one long yell into two.
      this.#pausedMs = frame.wholeDb < loudDb ? this.#pausedMs + FRAME_MS : 0;
      return null;
    }
    if (this.#past.unshift(frame) > TALK.frames) this.#past.pop();
    // Whatever the network says, a shout must pass the mark that the check showed.
    const loud = frame.db >= loudDb && standsOut(frame, this.#past);
    this.#sinceLoudMs = loud ? 0 : this.#sinceLoudMs + FRAME_MS;
    return this.#newShout(chances);
  }

  /** @param {number[]} chances Of each age. */
  #newShout(chances) {
    this.#shouting = false;
    this.#sincePauseMs += FRAME_MS;
    // Anything older than the pause is the end of the last shout.
    const fresh = chances.filter((_, n) => AGES_MS[n] <= this.#sincePauseMs + this.#pauseMs);
    const sure = sum(fresh) >= SURE && this.#sinceLoudMs < PAUSE_MS;
    this.#sureMs = Math.max(0, this.#sureMs + (sure ? FRAME_MS : -FRAME_MS));
    if (this.#sureMs < SETTLED.leastMs) return null;
    const { ageMs, chance } = likeliestAge(fresh);
    if (chance < SETTLED.chance && this.#sureMs < SETTLED.mostMs) return null;
    this.#past.splice(0, ageMs / FRAME_MS); // Or one shout would pass for talk at the next.
    this.#awaitPause(PAUSE_MS, true);
    return ageMs;
  }

  /** @type {(ms: number, shouting: boolean) => void} */
  #awaitPause(ms, shouting) {
    [this.#pauseMs, this.#shouting] = [ms, shouting];
    this.#pausedMs = this.#sincePauseMs = this.#sureMs = 0;
    this.#sinceLoudMs = Infinity;
  }
}

/** Whether it is a voice, and louder than the talk. @type {(frame: Frame, past: Frame[]) => boolean} */
function standsOut(frame, past) {
  const close = past.slice(OWN_FRAMES).filter(({ db }) => db > frame.db - TALK.belowDb);
  return close.length <= TALK.share * TALK.frames && isVoiced(frame, past.slice(0, OWN_FRAMES));
}

/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Not the likeliest single age, but the middle of the likeliest stretch. @param {number[]} chances */
function likeliestAge(chances) {
  const stretches = chances.map((_, middle) => {
    const close = chances.map((chance, n) => chance * closeness(AGES_MS[n] - AGES_MS[middle]));
    return {
      chance: sum(close),
      ageMs: sum(close.map((each, n) => each * AGES_MS[n])) / sum(close),
    };
  });
  return stretches.reduce((best, each) => (each.chance > best.chance ? each : best));
}

/** @param {number} ms */
const closeness = (ms) => Math.exp(-((ms / SETTLED.closeMs) ** 6));
