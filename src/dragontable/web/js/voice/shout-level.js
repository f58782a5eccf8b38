// Learns how loud a shout is, in the check: the loudest voice so far, if it stands out from the room.
// That is judged with hindsight, so a shout counts even if it comes before the room has been heard.

import { isVoiced, SILENCE_DB } from "./frames.js";

const LEAST_DB = -45;
/** For this share of its last frames, the room must have been this much softer than the shout. */
const ROOM = { share: 0.5, belowDb: 16, leastFrames: 100, frames: 500 };
/** A clap or a knock is over sooner. */
const VOICE = { frames: 4, among: 25 };

export class ShoutLevel {
  /** @type {number | null} */
  shoutDb = null;
  #loudestDb = SILENCE_DB;
  /** Newest first. @type {import("./frames.js").Frame[]} */
  #frames = [];

  /** @param {import("./frames.js").Frame} frame The next one. */
  follow(frame) {
    const frames = this.#frames;
    if (frames.unshift(frame) > ROOM.frames) frames.pop();
    this.#loudestDb = Math.max(this.#loudestDb, voiceDb(frames.slice(0, VOICE.among)));
    if (this.#loudestDb < LEAST_DB || frames.length < ROOM.leastFrames) return;
    const softer = frames.filter(({ db }) => db <= this.#loudestDb - ROOM.belowDb);
    if (softer.length >= ROOM.share * frames.length) this.shoutDb = this.#loudestDb;
  }
}

/** The peak of the voice in these frames, if the newest is a part of one. @param {import("./frames.js").Frame[]} frames */
function voiceDb(frames) {
  const voiced = frames.filter((frame) => isVoiced(frame, frames));
  if (voiced[0] !== frames[0] || voiced.length < VOICE.frames) return SILENCE_DB;
  return Math.max(...voiced.map(({ db }) => db));
}
