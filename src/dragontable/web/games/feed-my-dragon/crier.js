/** @import {Moment} from "./moment.js" */
import { art, h } from "../../js/lib/dom.js";
import { animate } from "../../js/lib/motion.js";
import { choice, prompt } from "../../words/en/feed-my-dragon.js";
import { bubbles } from "../../words/en/feed-my-dragon-lesson.js";

const NOTE_MS = 4500;

/** What to do now, in one line. @param {Moment} moment */
export function promptOf(moment) {
  const { actor, stage } = moment;
  if (actor !== null) {
    const shouting = moment.awaitsShout && !moment.pick;
    return prompt[shouting ? "shout" : stage](moment.who(actor));
  }
  const winners = moment.game.result?.winners ?? [moment.scene.turn];
  return winners.length === 1 ? prompt.over(moment.who(winners[0])) : choice.ended;
}

/** @type {(at: number) => string} */
export const bubbleAt = (at) => bubbles[at] ?? (at > 0 ? bubbleAt(at - 1) : "");

/** The town crier's scroll: what to do now, and under it a passing note. In a lesson, the guide. */
export class Crier {
  #prompt = h("p", { class: "fmd-prompt" });
  #note = h("p", { class: "fmd-note" });
  #noteTimer = 0;
  #heldUntil = 0;
  #guide = art("common/logo");
  element = h("div", { class: "fmd-crier" }, this.#guide, h("div", {}, this.#prompt, this.#note));

  /** @param {Moment} moment */
  draw(moment) {
    const { lesson } = moment.table;
    const text = lesson ? bubbleAt(moment.game.at) : promptOf(moment);
    this.element.classList.toggle("guide", lesson);
    this.element.classList.toggle("yours", moment.actor !== null && moment.plays(moment.actor));
    if (text === this.#prompt.textContent) return;
    this.#prompt.textContent = text;
    if (!lesson) return;
    this.clear();
    animate(this.#guide, [{ rotate: "-14deg", scale: 1.2 }, { rotate: "0deg" }], { duration: 350 });
  }

  /** Something that the player asked for or must know, which passing news does not push away. @param {string} text */
  answer(text) {
    this.#write(text, "answer");
    this.#heldUntil = performance.now() + NOTE_MS / 2;
  }

  /** @type {(text: string, tone?: "plain" | "good" | "bad") => void} */
  report(text, tone = "plain") {
    if (tone !== "plain" || performance.now() > this.#heldUntil) this.#write(text, tone);
  }

  clear() {
    this.#note.textContent = "";
    this.#heldUntil = 0;
  }

  /** @type {(text: string, tone: string) => void} */
  #write(text, tone) {
    this.#note.textContent = text;
    this.#note.dataset.tone = tone;
    clearTimeout(this.#noteTimer);
    this.#noteTimer = setTimeout(() => this.clear(), NOTE_MS);
  }
}
