// A player at a real page: it presses the page's keys, a set time after the frame that brings a card.
// `racer` is defined before this runs: {seat, kind, times}.
const KEYS = { flip: "f", demand: "d", claim: "s" };
const SETTING_UP_MS = 200;

function pressAfter(ms, button) {
  const event = () => new KeyboardEvent("keydown", { key: KEYS[button], bubbles: true });
  requestAnimationFrame(() => setTimeout(() => document.body.dispatchEvent(event()), ms));
}

let lastCue = null;
function see({ type, race, scene }) {
  if (type !== "game" || race.cue === null || race.cue === lastCue) return;
  lastCue = race.cue;
  const { seat, kind, times } = globalThis.racer;
  if (scene.phase === "race") {
    const ms = times[scene.flips - 1];
    if (ms) pressAfter(ms, scene.owner === seat ? "demand" : "flip");
  } else if (kind === "claim" && scene.top.length === 3) {
    const ms = times[scene.flips / 3 - 1];
    if (ms) pressAfter(ms, "claim");
  } else if (scene.turn === seat) pressAfter(SETTING_UP_MS, "flip");
}

globalThis.WebSocket = class extends WebSocket {
  constructor(...address) {
    super(...address);
    // After the page's own listener, as a player sees a card only once it is drawn.
    queueMicrotask(() => this.addEventListener("message", ({ data }) => see(JSON.parse(data))));
  }
};
