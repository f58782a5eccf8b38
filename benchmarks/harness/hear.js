// Runs the page's shout detector on files of 32-bit samples: the microphone's, then the game's.
// The first seconds are the check. Prints each shout's start and report, and what a block cost.
// Arguments: the rate, the check's seconds, and the files.

import { readFileSync } from "node:fs";
import { ShoutDetector } from "../../src/dragontable/web/js/voice/shout-detector.js";

/** An audio worklet is given this many samples at a time. */
const BLOCK = 128;

const [rate, checkSeconds] = process.argv.slice(2, 4).map(Number);

function listen(samples, shoutDb, from, to) {
  const detector = new ShoutDetector(rate, shoutDb);
  const game = samples.subarray(samples.length / 2);
  const shouts = [];
  const blockMs = new Float32Array(Math.floor((to - from) / BLOCK));
  const before = process.cpuUsage();
  for (let n = 0, end = from + BLOCK; end <= to; n++, end += BLOCK) {
    const began = performance.now();
    const agoMs = detector.hear(
      samples.subarray(end - BLOCK, end),
      game.subarray(end - BLOCK, end),
    );
    blockMs[n] = performance.now() - began;
    if (agoMs !== null) shouts.push([end / rate - agoMs / 1000, end / rate]);
  }
  const { user, system } = process.cpuUsage(before);
  const cost = {
    cpu_share: (user + system) / 1e6 / ((to - from) / rate),
    block_p99_ms: blockMs.sort()[Math.floor(0.99 * blockMs.length)],
  };
  return { shoutDb: detector.shoutDb, shouts, cost };
}

function hear(path) {
  const samples = new Float32Array(readFileSync(path).buffer);
  const check = listen(samples, null, 0, checkSeconds * rate);
  if (check.shoutDb === null) return check;
  return listen(samples, check.shoutDb, checkSeconds * rate, samples.length / 2);
}

console.log(JSON.stringify(process.argv.slice(4).map(hear)));
