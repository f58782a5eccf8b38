/** @import { Game, Table } from "../types.js" */

const EVENTS_KEPT = 600;

/** The latest news of a table, with its clocks run on to the present. */
export class TableState {
  #table;
  #tableAt = performance.now();
  /** @type {Game | undefined} */
  #game;
  #gameAt = 0;
  /** @type {Pick<Game, "events" | "story">} */
  #past = { events: [], story: [] };
  /** @type {Set<string>} */
  linesRead = new Set();
  /** Kept here, since a change of language draws a new screen. */
  celebratedRound = 0;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  get table() {
    return this.#table;
  }

  set table(table) {
    // The game's clocks stand still during a hold, so they are settled whenever one may change.
    const settled = this.game;
    if (settled) this.game = settled;
    this.#table = table;
    this.#tableAt = performance.now();
  }

  /**
   * This round's game, without the events that came with it.
   * @returns {Game | undefined}
   */
  get game() {
    const game = this.#game;
    if (game?.round !== this.#table.round) return undefined;
    const passed = this.#table.hold || game.result ? 0 : performance.now() - this.#gameAt;
    const less = (/** @type {number} */ ms) => Math.max(0, ms - passed);
    const race = game.race && {
      ...game.race,
      choice_ms: game.race.choice_ms && less(game.race.choice_ms),
      pick: game.race.pick && { ...game.race.pick, ms: less(game.race.pick.ms) },
    };
    const clocks = { idle_ms: game.idle_ms + passed, left_ms: game.left_ms && less(game.left_ms) };
    return { ...game, ...clocks, race, events: [], story: [], catch_up: false };
  }

  /** @param {Game} game */
  set game(game) {
    this.#game = game;
    this.#gameAt = performance.now();
  }

  /** @param {Game} news Call this before it becomes the `game`. */
  keepStory(news) {
    const goesOn = !news.catch_up && news.round === this.#game?.round;
    const { events, story } = goesOn ? this.#past : { events: [], story: [] };
    this.#past = {
      events: [...events, ...news.events].slice(-EVENTS_KEPT),
      story: [...story, ...news.story].slice(-EVENTS_KEPT),
    };
  }

  /**
   * The messages that bring a new screen to where the last one was.
   * @param {Game[]} [backlog] The last board's, if it was behind the game.
   * @returns {Game[]}
   */
  retell(backlog = []) {
    const [shown, unshown] = [backlog.at(0) ?? this.game, backlog.slice(1)];
    if (!shown) return [];
    const { events, story } = this.#past;
    const end = Math.max(0, events.length - unshown.flatMap((news) => news.events).length);
    const past = { events: events.slice(0, end), story: story.slice(0, end) };
    return [{ ...shown, ...past, catch_up: true }, ...unshown];
  }

  get playing() {
    return this.#table.stage === "playing";
  }

  /** The seats that this device holds. */
  get mine() {
    return this.#table.seats.flatMap(({ mine }, seat) => (mine ? [seat] : []));
  }

  get seated() {
    return this.mine.length > 0;
  }

  /** The seats that are empty. */
  get open() {
    return this.#table.seats.flatMap(({ kind }, seat) => (kind === "open" ? [seat] : []));
  }

  /** Where the next person to come would sit. */
  get nextSeat() {
    return this.open[0] ?? this.#table.seats.length;
  }

  /** What is left of the count of three. */
  get countdownMs() {
    return (this.#table.hold?.ms ?? 0) - (performance.now() - this.#tableAt);
  }

  /** @param {number} seat */
  awayMs(seat) {
    const { away_ms } = this.#table.seats[seat];
    return away_ms === null ? 0 : away_ms + performance.now() - this.#tableAt;
  }

  /**
   * How long a seat has been away, or waited for, if at all.
   * @param {number} seat
   */
  missedMs(seat) {
    const game = this.game;
    return Math.max(this.awayMs(seat), game?.waiting.includes(seat) ? game.idle_ms : 0);
  }
}
