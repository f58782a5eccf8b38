// Turns rooms' recordings into the network's inputs, by the page's own code. All are 32-bit floats.
// The file holds each room's microphone, then its game sounds. Arguments: file, rate, seconds, check.

import { readFileSync, writeFileSync } from "node:fs";
import { Frames } from "../../src/dragontable/web/js/voice/frames.js";
import { inputReader } from "../../src/dragontable/web/js/voice/shout-inputs.js";

const path = process.argv[2];
const [rate, seconds, shoutDb] = process.argv.slice(3).map(Number);
const samples = new Float32Array(readFileSync(path).buffer);
const length = rate * seconds;

const rooms = [];
for (let at = 0; at < samples.length; at += 2 * length) {
  const [microphone, game] = [at, at + length].map((from) => samples.subarray(from, from + length));
  const inputsOf = inputReader(shoutDb);
  const frames = new Frames(rate).add(microphone, game);
  const inputs = Float32Array.from(frames.flatMap(({ frame }) => inputsOf(frame)));
  rooms.push(Buffer.from(inputs.buffer));
}
writeFileSync(path, Buffer.concat(rooms));
