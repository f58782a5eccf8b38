/** @import {BoardHost, Verdict} from "./types.js" */

import { say } from "../../js/lib/announce.js";
import { Animations } from "./animations.js";
import { Announcer } from "./announcer.js";
import { preloaded } from "./cards.js";
import { Choices } from "./choices.js";
import { describe } from "./describe.js";
import { guideLine } from "./guide.js";
import { Input } from "./input.js";
import { keysFor, tableKey } from "./keys.js";
import { Layout } from "./layout.js";
import { Market } from "./market.js";
import { OpenPiles } from "./open-piles.js";
import { BUTTONS, Pad } from "./pad.js";
import { PromptBox } from "./prompt.js";
import { Seat } from "./seats.js";
import { headline, narrate } from "./story.js";
import { verdictText } from "./verdict.js";
import { View } from "./view.js";
import { Voice } from "./voice.js";

const CUES_KEPT = 16;

/**
 * @param {HTMLElement} root
 * @param {BoardHost} host
 * @returns {import("../../js/types.js").Board}
 */
export function createBoard(root, host) {
  /** It is built from the first news, which says how many seats there are. @type {ReturnType<typeof setUp> | undefined} */
  let board;
  return {
    update(table, game) {
      const view = new View(table, game, host.mode);
      board ??= setUp(root, host, view);
      board.update(view);
    },
    verdict: (verdict) => board?.verdict(verdict),
    seatElement: (seat) => board?.seats[seat]?.element,
    describe: () => board?.describe() ?? "",
    destroy: () => board?.destroy(),
  };
}

/**
 * One round of Feed my Dragon! on screen. It draws each scene at once, and animates it afterwards.
 * @param {HTMLElement} root
 * @param {BoardHost} host
 * @param {View} view The first, and from then on the latest.
 */
function setUp(root, host, view) {
  const promptBox = new PromptBox();
  const market = new Market();
  const seats = view.table.seats.map((_, number) => new Seat(number));
  const openPiles = host.mode === "replay" ? new OpenPiles() : undefined;
  const input = new Input(host, view, explain);
  const announcer = new Announcer(host);
  const animations = new Animations(market, seats);
  const choices = new Choices(market.choiceArea, seats, input, host);
  const pads = view.own.map((seat, n, own) => new Pad(view, seat, keysFor(n, own.length), input));
  const layout = new Layout(root, view, { pads, seats, market, promptBox, openPiles });
  const ending = new AbortController();
  const { signal } = ending;
  const voice =
    host.mode === "replay" ? null : new Voice(view, { host, input, pads, promptBox, signal });
  /** Recent cues that showed a dragon, as a verdict may come after its card has gone. @type {number[]} */
  let dragonCues = [];
  let finished = false;

  layout.element.append(preloaded(view.cards));
  layout.element.addEventListener("click", ({ target }) => {
    const help = /** @type {Element} */ (target).closest("[data-help]");
    if (help) explain(help.getAttribute("data-help") ?? "");
  });
  promptBox.words.addEventListener("click", () => voice?.read());
  document.addEventListener("keydown", onKey, { signal });

  /** @type {(text: string, tone?: "wait" | "answer") => void} */
  function explain(text, tone = "answer") {
    promptBox.note(text, tone);
    host.announce(text, true);
    say(text, guideLine(view));
  }

  /** @param {View} latest */
  function update(latest) {
    const before = view;
    view = latest;
    const { game, events, table } = view;
    const live = !game.catch_up;
    if (live) animations.prepare(events);
    else forgetNews();

    for (const part of [market, ...seats, ...pads, promptBox, openPiles, choices]) part?.draw(view);
    layout.fitLoot();
    input.update(view);
    if (view.scene.phase === "race" && view.cue !== null) {
      dragonCues = [view.cue, ...dragonCues].slice(0, CUES_KEPT);
    }

    for (const [index, event] of live ? events.entries() : []) {
      animations.show(event, view);
      host.log(narrate(view, index));
    }
    const news = live && !table.lesson && headline(view);
    if (news) promptBox.note(news, "news");
    const begun = view === before || (view.running && !before.running);
    if (begun && game.at === 0 && !table.hold) animations.deal();
    const moved = begun || game.at !== before.game.at || view.phase !== before.phase;
    if (moved) announcer.update(view);
    voice?.update(view, moved);
    if (game.result && !finished) finish(game.result.winners, live);
    finished = Boolean(game.result);
  }

  /** @param {Verdict} decided */
  function verdict(decided) {
    const text = verdictText(decided, view, dragonCues.includes(decided.cue));
    const racers = decided.finishers.map(({ seat }) => seat);
    input.wereTimed(racers.slice(0, text ? 2 : 1));
    if (!text) return;
    const ours = racers.some((seat) => view.plays(seat));
    promptBox.note(text, ours ? (view.plays(racers[0]) ? "won" : "lost") : "news");
    if (ours) announcer.mention(text);
  }

  function forgetNews() {
    market.status.forget();
    for (const seat of seats) seat.hideShout();
  }

  /** @type {(winners: number[], live: boolean) => Promise<void>} */
  async function finish(winners, live) {
    if (live) await animations.cheerWinners(winners);
    host.settled();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const key = pads.length && !view.table.hold && tableKey(event);
    if (!key) return;
    if (choices.key(key, event.repeat)) return event.preventDefault();
    for (const pad of pads) {
      const spaceFlips = key === " " && pads.length === 1;
      const button = spaceFlips ? "flip" : BUTTONS.find((name) => pad.keys[name] === key);
      if (!button || (button === "claim" && !view.sandwiches)) continue;
      event.preventDefault();
      if (event.repeat) return;
      input.press(pad, button, event.timeStamp);
    }
  }

  function destroy() {
    ending.abort();
    for (const part of [choices.countdown, announcer, layout]) part.destroy();
  }

  return { seats, update, verdict, describe: () => describe(view), destroy };
}
