/** @import {BoardHost} from "../../js/types.js" */
/** @import {View} from "./view.js" */
/** @import {Input} from "./input.js" */
/** @import {Pad} from "./pad.js" */
import { toast } from "../../js/lib/announce.js";
import { listeningSign } from "../../js/voice/level-meter.js";
import { listen } from "../../js/voice/microphone.js";
import { checkedShoutDb, setVoiceSetting } from "../../js/voice/settings.js";
import { endSilence, keepSilent } from "../../js/voice/speech.js";
import { SHOUT_MS, ShoutOwner } from "./shout-owner.js";

/** "Shout to feed": keeps the microphone open while this screen plays, and turns shouts into demands. */
export class Shouts {
  #owner = new ShoutOwner();
  #sign = listeningSign();
  /** @type {AbortController | undefined} */
  #listening;
  #playing = false;
  #input;
  #pads;
  #places;

  /** @param {{host: BoardHost, input: Input, pads: Pad[], promptBox: {element: HTMLElement}, signal: AbortSignal}} board */
  constructor({ host, input, pads, promptBox, signal }) {
    this.#input = input;
    this.#pads = pads;
    this.#places = { board: promptBox.element, countdown: host.countdownSigns };
    document.addEventListener("visibilitychange", () => this.#refresh(), { signal });
    signal.addEventListener("abort", () => {
      this.#playing = false;
      this.#refresh();
    });
  }

  /** @type {(view: View, moved: boolean) => void} */
  update(view, moved) {
    // It opens at the count of three, so as to be ready for a race that is run again.
    const counting = view.table.hold?.reason === "countdown";
    const paused = view.table.hold && !counting;
    const place = this.#places[counting ? "countdown" : "board"];
    if (this.#sign.element.parentElement !== place) place?.append(this.#sign.element);
    const inPlay = view.own.some((seat) => view.plays(seat) && !view.isOut(seat));
    this.#playing = inPlay && !view.over && !paused;
    this.#owner.update(view, moved ? view.events : [], performance.now());
    this.#refresh();
    if (moved) this.#holdSpeech(view);
  }

  /** The device cannot hear a shout while it speaks, so after a card of its own it waits. @param {View} view */
  #holdSpeech(view) {
    const ours = view.events.some((event) => event.type === "flipped" && view.plays(event.seat));
    const mayShout = (!view.relaxed || view.awaitsShout) && !view.table.lesson;
    const choosing = ["jester", "outlaw", "over"].includes(view.phase);
    if (this.#listening && ours && mayShout && !view.game.catch_up && !choosing)
      keepSilent(SHOUT_MS);
    else endSilence();
  }

  #refresh() {
    const shoutDb = checkedShoutDb();
    const wanted = shoutDb !== null && this.#playing && !document.hidden;
    if (wanted === Boolean(this.#listening)) return;
    this.#listening?.abort();
    this.#listening = wanted ? new AbortController() : undefined;
    this.#input.listening = wanted;
    this.#sign.element.hidden = true;
    if (!this.#listening) return endSilence();
    const onShout = (/** @type {number} */ time) => this.#shout(time);
    listen({ shoutDb, onLevel: this.#sign.show, onShout, onFailure }, this.#listening.signal);
  }

  /** @param {number} time */
  #shout(time) {
    const timing = this.#input.stopwatch.readIfShown(time);
    const seat = timing && this.#owner.seatFor(timing.cue, time);
    const pad = this.#pads.find((each) => each.seat === seat);
    if (pad && timing) this.#input.shout(pad, time, timing);
  }
}

/** @param {string} why */
function onFailure(why) {
  setVoiceSetting("shout-db", null);
  toast(why);
}
