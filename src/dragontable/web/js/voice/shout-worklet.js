// Runs the detector on the audio thread. Only levels and times leave it, never any sound.

import { SILENCE_DB } from "./frames.js";
import { ShoutDetector } from "./shout-detector.js";

/** An audio worklet's globals, which TypeScript does not know. @type {any} */
const scope = globalThis;
const REPORT_SECONDS = 0.05;

class ShoutProcessor extends scope.AudioWorkletProcessor {
  #detector;
  #open = true;
  #reportedAt = 0;
  #levelDb = SILENCE_DB;

  /** @param {{processorOptions: {shoutDb: number | null}}} options */
  constructor({ processorOptions }) {
    super();
    this.#detector = new ShoutDetector(scope.sampleRate, processorOptions.shoutDb);
    this.port.onmessage = (/** @type {MessageEvent} */ { data }) => {
      this.#detector.speaking = data.speaking;
      this.#open = !data.closed;
    };
  }

  /** @param {Float32Array[][]} inputs */
  process([[microphone], [game]]) {
    if (!microphone) return this.#open;
    const agoMs = this.#detector.hear(microphone, game);
    const now = scope.currentTime + microphone.length / scope.sampleRate;
    this.#levelDb = Math.max(this.#levelDb, this.#detector.levelDb);
    if (agoMs !== null || now - this.#reportedAt >= REPORT_SECONDS) {
      const beganAt = agoMs === null ? null : now - agoMs / 1000;
      this.port.postMessage({ levelDb: this.#levelDb, shoutDb: this.#detector.shoutDb, beganAt });
      [this.#reportedAt, this.#levelDb] = [now, SILENCE_DB];
    }
    return this.#open;
  }
}

scope.registerProcessor("shout", ShoutProcessor);
