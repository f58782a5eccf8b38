import assert from "node:assert/strict";
import { test } from "node:test";
import { ShoutOwner } from "../../src/dragontable/web/games/feed-my-dragon/shout-owner.js";
import { View } from "../../src/dragontable/web/games/feed-my-dragon/view.js";
import { Frames } from "../../src/dragontable/web/js/voice/frames.js";
import { ShoutDetector } from "../../src/dragontable/web/js/voice/shout-detector.js";
import { ShoutNetwork } from "../../src/dragontable/web/js/voice/shout-network.js";

const SHOUT_DB = -15;

/** Sounds are functions of the time in seconds. */
const between = (from, to, sound) => (time) => (time >= from && time < to ? sound(time) : 0);
const mix =
  (...sounds) =>
  (time) =>
    sounds.reduce((sum, sound) => sum + sound(time), 0);
const silence = () => 0;
const vowel = (gain, hz = 260) =>
  mix(...[1, 2, 3, 4, 5].map((n) => (t) => (gain / n) * Math.sin(2 * Math.PI * hz * n * t)));
const [shout, talk] = [vowel(0.2), vowel(0.02, 190)];

/** The times at which shouts began, to a tenth of a second. */
function starts(microphone, { game = silence, rate = 16_000, speaks = silence, detector } = {}) {
  detector ??= new ShoutDetector(rate, SHOUT_DB);
  const found = [];
  for (let at = 0; at < 2 * rate; at += 128) {
    const block = (sound) => Float32Array.from({ length: 128 }, (_, n) => sound((at + n) / rate));
    detector.speaking = Boolean(speaks(at / rate));
    const agoMs = detector.hear(block(microphone), block(game));
    if (agoMs !== null) found.push(Math.round(10 * ((at + 128) / rate - agoMs / 1000)) / 10);
  }
  return found;
}

test("a shout over talk is timed from its start, at any sample rate", () => {
  for (const rate of [16_000, 44_100, 48_000]) {
    assert.deepEqual(starts(mix(talk, between(1, 1.5, shout)), { rate }), [1]);
  }
});

test("a hiss before the vowel is a part of the shout", () => {
  const hiss = (time) => 0.08 * Math.sin(2 * Math.PI * 7000 * time);
  assert.deepEqual(starts(mix(between(0.9, 1, hiss), between(1, 1.5, shout))), [0.9]);
});

test("a soft first syllable is a part of the shout, but talk that runs up to it is not", () => {
  const soft = vowel(0.03, 230);
  const heard = mix(between(1.3, 1.5, soft), between(1.5, 1.9, shout));
  assert.deepEqual(starts(mix(vowel(0.01, 190), heard)), [1.3]);
  assert.deepEqual(starts(mix(between(0.3, 1.5, soft), between(1.5, 1.9, shout))), [1.5]);
});

test("a voice that only just passes the mark is no shout amid talk that nearly does", () => {
  const raised = between(1.5, 1.9, vowel(0.07));
  assert.deepEqual(starts(raised), [1.5]);
  assert.deepEqual(starts(mix(between(0.3, 1, vowel(0.045, 190)), raised)), []);
});

test("a knock that rings as it fades is no shout", () => {
  const [knock, ring] = [between(1, 1.002, () => 3), between(1, 1.09, vowel(0.07))];
  assert.deepEqual(starts(ring), [1]);
  assert.deepEqual(starts(mix(knock, ring)), []);
});

test("the network makes the same of a sound however long the hush before it", () => {
  const samples = Float32Array.from({ length: 3200 }, (_, n) => between(0.1, 1, shout)(n / 16_000));
  const frames = new Frames(16_000).add(samples).map(({ frame }) => frame);
  const chancesAfter = (seconds) => {
    const network = new ShoutNetwork(SHOUT_DB);
    for (let n = 0; n < 100 * seconds; n++) network.follow(frames[0]);
    return frames.map((frame) => network.follow(frame));
  };
  assert.deepEqual(chancesAfter(13), chancesAfter(39));
});

test("a long yell starts once, even with a breath or a sound of the game's in it", () => {
  assert.deepEqual(starts(mix(between(0.5, 1, shout), between(1.15, 2, shout))), [0.5]);
  assert.deepEqual(starts(between(0.5, 2, shout), { game: between(0.8, 0.9, shout) }), [0.5]);
  assert.deepEqual(starts(shout), []);
});

test("the game's sounds and the device's speech are no shout", () => {
  const heard = between(1.1, 1.5, shout);
  assert.deepEqual(starts(heard), [1.1]);
  assert.deepEqual(starts(heard, { game: between(1, 1.4, shout) }), []);
  assert.deepEqual(starts(heard, { speaks: between(1, 1.45, () => 1) }), []);
});

test("the check learns the level of a shout, and not that of steady talk", () => {
  const [shouted, talked] = [0, 1].map(() => new ShoutDetector(16_000, null));
  starts(mix(vowel(0.005), between(1, 1.5, shout)), { detector: shouted });
  starts(talk, { detector: talked });
  assert.ok(Math.abs(shouted.shoutDb - SHOUT_DB) < 2, `${shouted.shoutDb}`);
  assert.equal(talked.shoutDb, null);
});

test("the check hears a shout over loud talk, or at once, and takes no talk or knock for one", () => {
  const levelAfter = (sound) => {
    const detector = new ShoutDetector(16_000, null);
    starts(sound, { detector });
    return detector.shoutDb && Math.round(detector.shoutDb);
  };
  const chatter = vowel(0.028, 190);
  assert.equal(levelAfter(mix(chatter, between(1, 1.3, shout))), -15);
  assert.equal(levelAfter(between(0, 0.4, shout)), -15);
  assert.equal(levelAfter(between(0.3, 2, chatter)), null);
  assert.equal(
    levelAfter(
      mix(
        between(1, 1.002, () => 3),
        between(1, 1.09, vowel(0.07)),
      ),
    ),
    null,
  );
});

/** Each flip is `[seat, card]`, a second after the last, and its cue is its number. Or it is a slam. */
function afterFlips(own, flips, pace = "normal") {
  const owner = new ShoutOwner();
  for (const [cue, [seat, card]] of flips.entries()) {
    const phase = { dragon: "race", jester: "jester" }[card] ?? "flip";
    const scene = { phase, owner: card === "dragon" ? seat : null, sandwich: card === "sandwich" };
    const events = [{ type: card === "slam" ? "claimed" : "flipped", seat }];
    const game = { scene, events, race: { cue }, seats: own.map((seat) => ({ seat })) };
    const table = { seats: [{}, {}, {}], rules: {}, settings: { pace } };
    owner.update(new View(table, game, "play"), events, cue * 1000);
  }
  return (ms = 400, cue = flips.length - 1) => owner.seatFor(cue, cue * 1000 + ms);
}

test("a shout is for the dragon's owner, if they play at this screen", () => {
  const flips = [
    [0, "pig"],
    [1, "dragon"],
  ];
  assert.equal(afterFlips([0, 1], flips)(), 1);
  assert.equal(afterFlips([0], flips)(), null);
});

test("a yell that began before the dragon showed is a guess at the card before", () => {
  assert.equal(
    afterFlips(
      [0, 1],
      [
        [0, "pig"],
        [1, "dragon"],
      ],
    )(900, 0),
    0,
  );
});

test("a shout at one's own food is one false call, and any other is chatter", () => {
  const seatFor = afterFlips([0], [[0, "pig"]]);
  assert.deepEqual([seatFor(400), seatFor(900)], [0, null]);
  assert.equal(afterFlips([0], [[0, "pig"]])(3000), null);
  assert.equal(afterFlips([0], [[0, "pig"]], "relaxed")(), null);
  for (const flip of [
    [1, "pig"],
    [0, "sandwich"],
    [0, "jester"],
  ]) {
    assert.equal(afterFlips([0], [flip])(), null);
  }
});

test("a cheer for a sandwich that has been slammed is chatter", () => {
  const sandwich = [0, "sandwich"];
  assert.equal(afterFlips([0], [sandwich, [0, "slam"]])(), null);
});
