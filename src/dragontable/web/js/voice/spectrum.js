// The spectrum of the last 32 ms of a sound, and its bands and pitch.

const RATE = 16_000;
const WINDOW = 512;
/** The bins of a spectrum are about 31 Hz apart. */
export const BINS = WINDOW / 2;
/** The bins at which the bands begin, from about 100 Hz. */
const EDGES = [3, 7, 11, 15, 20, 26, 33, 42, 53, 66, 82, 103, 128, 160, 200];
/** The bins that show a voice's harmonics: about 200 to 3,200 Hz. */
const HARMONICS = { from: 7, to: 103 };
/** A voice's periods in samples, cut into eight registers from about 670 Hz down to 110. */
const PERIODS = [24, 32, 40, 50, 62, 78, 96, 120, 146];

const angle = (/** @type {number} */ n) => (2 * Math.PI * n) / WINDOW;
const COSINES = Float32Array.from({ length: WINDOW }, (_, n) => Math.cos(angle(n)));
const SINES = Float32Array.from({ length: WINDOW }, (_, n) => Math.sin(angle(n)));

/** Keeps the last moment of one signal, at about `RATE`. */
export class Spectrum {
  #samples = new Float32Array(WINDOW);
  #real = new Float32Array(WINDOW);
  #imaginary = new Float32Array(WINDOW);
  #powers = new Float32Array(BINS);
  #next = 0;
  #sum = 0;
  #count = 0;
  /** The game is mostly silent, and silence needs no transform. */
  #zeros = WINDOW;
  #step;

  /** @param {number} sampleRate */
  constructor(sampleRate) {
    this.#step = Math.max(1, Math.round(sampleRate / RATE));
  }

  /** @type {(samples: Float32Array | undefined, from: number, to: number) => void} */
  add(samples, from, to) {
    let sum = this.#sum;
    for (let n = from; n < to; n++) {
      if (samples) sum += samples[n];
      if (++this.#count < this.#step) continue;
      this.#samples[this.#next] = sum / this.#step;
      this.#next = (this.#next + 1) % WINDOW;
      this.#zeros = sum === 0 ? Math.min(WINDOW, this.#zeros + 1) : 0;
      sum = this.#count = 0;
    }
    this.#sum = sum;
  }

  /** Each bin's mean square, under a Hann window. */
  measure() {
    if (this.#zeros === WINDOW) return this.#powers.fill(0);
    const real = this.#real;
    const imaginary = this.#imaginary.fill(0);
    for (let n = 0; n < WINDOW; n++) {
      real[REVERSED[n]] = this.#samples[(this.#next + n) % WINDOW] * (1 - COSINES[n]);
    }
    fourierTransform(real, imaginary);
    for (let n = 0; n < BINS; n++) {
      this.#powers[n] = (real[n] ** 2 + imaginary[n] ** 2) / (0.75 * WINDOW ** 2);
    }
    return this.#powers;
  }
}

/** Each index with its bits in reverse. */
const REVERSED = new Uint16Array(WINDOW);
for (let n = 1; n < WINDOW; n++) REVERSED[n] = (REVERSED[n >> 1] >> 1) + (n & 1) * BINS;

/**
 * In place, from samples in `REVERSED` order. An audio worklet cannot use the browser's analyser.
 * @type {(real: Float32Array, imaginary: Float32Array) => void}
 */
function fourierTransform(real, imaginary) {
  for (let half = 1, stride = BINS; half < WINDOW; half *= 2, stride >>= 1) {
    for (let k = 0; k < half; k++) {
      const cos = COSINES[k * stride];
      const sin = SINES[k * stride];
      for (let a = k; a < WINDOW; a += 2 * half) {
        const b = a + half;
        const x = real[b] * cos + imaginary[b] * sin;
        const y = imaginary[b] * cos - real[b] * sin;
        real[b] = real[a] - x;
        imaginary[b] = imaginary[a] - y;
        real[a] += x;
        imaginary[a] += y;
      }
    }
  }
}

/** @param {Float32Array} powers */
export function bandPowers(powers) {
  return EDGES.map((from, band) => {
    const to = band + 1 < EDGES.length ? EDGES[band + 1] : BINS;
    let sum = 0;
    for (let n = from; n < to; n++) sum += powers[n];
    return sum;
  });
}

const sizes = new Float32Array(HARMONICS.to - HARMONICS.from);
/** For each register, a comb for every other period, with a tooth at each of its harmonics. */
const COMBS = PERIODS.slice(1).map((end, register) =>
  Array.from({ length: (end - PERIODS[register]) / 2 }, (_, step) => {
    const period = PERIODS[register] + 2 * step;
    return sizes.map((_, n) => Math.cos(angle((HARMONICS.from + n) * period)));
  }),
);

/** @type {(a: Float32Array, b: Float32Array) => number} */
export function dot(a, b) {
  let sum = 0;
  for (let n = 0; n < a.length; n++) sum += a[n] * b[n];
  return sum;
}

/**
 * For each register, how evenly spaced the peaks are, as a voice's harmonics are. From 0 to 1.
 * @param {Float32Array} powers
 */
export function pitchStrengths(powers) {
  let total = 0;
  for (let n = 0; n < sizes.length; n++) {
    sizes[n] = Math.sqrt(powers[HARMONICS.from + n]);
    total += sizes[n];
  }
  const bestOf = (/** @type {Float32Array[]} */ combs) =>
    combs.reduce((best, comb) => Math.max(best, dot(comb, sizes)), 0);
  return COMBS.map((combs) => total && bestOf(combs) / total);
}
