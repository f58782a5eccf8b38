// What the network is told of each frame. `scripts/tune_shouts.py` must run again after a change.

/** Levels count from the check's shout, and one below the floor is silence. */
const LEVEL = { floorDb: -50, middleDb: -25, unitDb: 12 };
/**
 * Moving by these steps, the talk's level settles where a fifth of the frames are louder.
 * It stops at the least that the network has met, or a long hush would make a knock a shout.
 */
const TALK = { firstDb: -24, leastDb: -30, upDb: 0.04, downDb: 0.01 };

/** @param {number} db */
const scaled = (db) => (Math.max(db, LEVEL.floorDb) - LEVEL.middleDb) / LEVEL.unitDb;

/** @type {(shoutDb: number) => (frame: import("./frames.js").Frame) => number[]} */
export function inputReader(shoutDb) {
  let talkDb = TALK.firstDb;
  return ({ db, bandsDb, pitches, wholeDb, echoDb }) => {
    const louder = db - shoutDb > talkDb;
    talkDb = Math.max(TALK.leastDb, talkDb + (louder ? TALK.upDb : -TALK.downDb));
    const levels = [...bandsDb, db, wholeDb, echoDb].map((level) => scaled(level - shoutDb));
    return [...levels, scaled(talkDb), ...pitches.map((strength) => 5 * strength - 1)];
  };
}
