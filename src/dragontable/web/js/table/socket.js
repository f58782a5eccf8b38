import { messageOf, t } from "../lib/phrases.js";
import { openSocket } from "../transport.js";

/**
 * @import { Closed } from "../protocol.js"
 * @import { Command, Reply } from "../types.js"
 */

const PROTOCOL = 1;
const BACK_OFF_MS = [250, 500, 1000, 2000, 3000, 5000];
/** For refusals that only time will mend. */
const LONG_BACK_OFF_MS = 15_000;
const GREETING_MS = 8000;
/** A hidden page's frames stop, and it may be hidden between a ping and the next frame. */
const FRAME_WAIT_MS = 300;
const SILENT_PINGS = 3;
const WAKING_MS = 2500;
const BRIEF_REASONS = ["silent", "too-slow", "failed", "moved", "database-away"];

/** @returns {Reply} */
export const offline = () => ({ type: "refused", reason: "offline", message: t("common.offline") });

/** The socket to one table. It answers pings, notices a dead connection, and keeps coming back. */
export class TableSocket {
  /** @type {ReturnType<typeof openSocket> | null} */
  #socket = null;
  /** @type {Map<number, (reply: Reply) => void>} */
  #pending = new Map();
  #greeted = false;
  /** Whether the page has drawn what this connection told it. */
  #showing = false;
  #finished = false;
  #lastId = 0;
  #failures = 0;
  #silenceMs = GREETING_MS;
  /** While connected it gives up on silence; while not, it tries again. */
  #timer = 0;
  #options;

  /**
   * @param {object} options
   * @param {string} options.code
   * @param {string | undefined} options.key
   * @param {string} [options.ownerKey]
   * @param {(message: any) => void} options.onMessage
   * @param {(why: Closed | null) => void} options.onDrop
   * @param {AbortSignal} options.signal Disconnects for good.
   */
  constructor(options) {
    this.#options = options;
    const { signal } = options;
    document.addEventListener("visibilitychange", () => this.#wake(), { signal });
    addEventListener("online", () => this.#wake(), { signal });
    addEventListener("pageshow", () => this.#wake(), { signal });
    addEventListener("offline", () => this.#probe(), { signal });
    signal.addEventListener("abort", () => {
      this.#finished = true;
      this.#disconnect();
    });
    this.#connect();
  }

  /**
   * Nothing is queued: a move made on a stale table must not be played later.
   * @param {Command} command
   * @returns {Promise<Reply>}
   */
  send = (command) => {
    if (!this.#greeted) return Promise.resolve(offline());
    const id = ++this.#lastId;
    this.#socket?.send({ ...command, id });
    return new Promise((resolve) => this.#pending.set(id, resolve));
  };

  /** The table is on the screen. Until now its player counted as away, so no race began unseen. */
  showing() {
    if (this.#showing || !this.#greeted) return;
    this.#showing = true;
    this.#socket?.send({ type: "visible", visible: !document.hidden });
  }

  /** The table cannot be drawn just now, so play must wait until `showing`. */
  notShowing() {
    if (this.#showing) this.#socket?.send({ type: "visible", visible: false });
    this.#showing = false;
  }

  /** Gives up on an attempt that may be hanging, and makes another. */
  retry() {
    this.#disconnect();
    this.#connect();
  }

  /** Tries again now, or makes sure that the connection has survived a sleep. */
  #wake() {
    if (this.#socket) this.#probe();
    else if (!this.#finished && !document.hidden) this.#connect();
  }

  #probe() {
    if (!this.#socket?.isOpen()) return;
    this.#socket?.send({ type: "visible", visible: this.#showing && !document.hidden });
    if (!document.hidden) this.#after(WAKING_MS, () => this.#drop(null));
  }

  #connect() {
    this.#socket = openSocket(this.#options.code, {
      onOpen: () => {
        const { key, ownerKey: owner_key } = this.#options;
        this.#socket?.send({ type: "hello", protocol: PROTOCOL, key, owner_key, visible: false });
      },
      onMessage: (message) => this.#receive(message),
      onClose: () => this.#drop(null),
    });
    this.#after(GREETING_MS, () => this.#drop(null));
  }

  /** @param {any} message */
  #receive(message) {
    if (message.message) message.message = messageOf(message);
    if (message.type === "ping") this.#silenceMs = message.next_ms * SILENT_PINGS;
    this.#after(this.#silenceMs, () => this.#drop(null));
    switch (message.type) {
      case "ping":
        return this.#pong(message.nonce);
      case "closed":
        return this.#drop(message);
      case "ok":
      case "refused":
        this.#pending.get(message.id)?.(message);
        return void this.#pending.delete(message.id);
      case "welcome":
        this.#options.key = message.key;
        this.#greeted = true;
        this.#failures = 0;
    }
    this.#options.onMessage(message);
  }

  /**
   * On the next frame, as a card is drawn, so that the lag measured includes this screen's.
   * @param {number} nonce
   */
  #pong(nonce) {
    const socket = this.#socket;
    const answer = () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
      if (socket === this.#socket) this.#socket?.send({ type: "pong", nonce });
    };
    const frame = requestAnimationFrame(answer);
    const timer = setTimeout(answer, FRAME_WAIT_MS);
    if (document.hidden) answer();
  }

  /** @param {Closed | null} why */
  #drop(why) {
    this.#disconnect();
    this.#finished = why?.retry === false;
    if (!this.#finished) {
      const backOff = BACK_OFF_MS[Math.min(this.#failures++, BACK_OFF_MS.length - 1)];
      const wait = why && !BRIEF_REASONS.includes(why.reason) ? LONG_BACK_OFF_MS : backOff;
      // Scattered, so that a restarted server is not met by everybody at once.
      this.#after(wait * (0.75 + Math.random() / 2), () => this.#connect());
    }
    this.#options.onDrop(why);
  }

  #disconnect() {
    clearTimeout(this.#timer);
    this.#socket?.close();
    this.#socket = null;
    this.#greeted = this.#showing = false;
    for (const answer of this.#pending.values()) answer(offline());
    this.#pending.clear();
  }

  /**
   * @param {number} ms
   * @param {() => void} action
   */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
