// The page's types: the protocol's, and those between the page and a game's board.

/** @import * as Protocol from "./protocol.js" */

/**
 * @typedef {string | number | boolean} RuleValue
 * @typedef {Record<string, RuleValue>} Rules
 * @typedef {{id: string, name: string, kind: string, count: number, [field: string]: any}} Card
 * @typedef {Record<string, string | number | null>} DeckRow
 * @typedef {Protocol.TableSettings} Settings
 * @typedef {Protocol.SeatInfo} SeatInfo
 * @typedef {Omit<Protocol.Result, "reason"> & {reason: string}} Result A record may give any reason.
 * @typedef {Omit<Protocol.Verdict, "type">} Verdict
 * @typedef {Omit<Protocol.TableInfo, "cards"> & {cards: Card[]}} Table
 * @typedef {{type: string, [field: string]: any}} GameEvent
 */

/**
 * As much of a table as a board draws. A record does not say what is optional.
 * @typedef {Pick<SeatInfo, "name" | "mine" | "bot" | "away_ms"> & Partial<Pick<SeatInfo, "kind" | "allowance">>} BoardSeat
 * @typedef {Pick<Table, "rules" | "cards" | "settings" | "lesson" | "hold"> & {seats: BoardSeat[]}} BoardTable
 */

/**
 * @template [Scene=any]
 * @template [Seat=any]
 * @typedef {Omit<Protocol.GameInfo, "type" | "scene" | "seats" | "events" | "result">
 *   & {scene: Scene, seats: Seat[], events: GameEvent[], result: Result | null, secrets?: any}} Game
 */

/**
 * @typedef {{type: string, [field: string]: unknown}} Command
 * @typedef {{type: "ok", result: any} | {type: "refused", reason: string, message: string}} Reply
 * @typedef {(command: Command) => Promise<Reply>} Send
 */

/**
 * @typedef {{type: "choice", name: string, choices: string[]}
 *   | {type: "switch", name: string}
 *   | {type: "count", name: string, least: number, most: number}} RuleOption
 */

/** @typedef {{words: Record<string, string>, numbers: Record<string, [number, number]>}} CardForm */

/**
 * @typedef {object} GameEntry
 * @property {string} id
 * @property {string} title
 * @property {[number, number]} seats
 * @property {boolean} races
 * @property {string[]} settings Those that apply, beside the pace and who is first.
 * @property {boolean} lesson
 * @property {boolean} review
 * @property {string[]} bots
 * @property {RuleOption[]} options
 * @property {Rules} rules
 * @property {Record<string, Rules>} presets
 * @property {Card[]} cards
 * @property {DeckRow[]} deck
 * @property {CardForm[]} card_forms
 * @property {boolean} balance
 */

/**
 * @typedef {object} ServerInfo
 * @property {string} link
 * @property {"this-browser" | "this-computer" | "home-network" | "anywhere"} reach
 * @property {GameEntry[]} games
 * @property {Record<string, unknown>} paces
 * @property {Record<string, number>} allowances
 * @property {Settings} settings
 * @property {string[]} cheers
 * @property {boolean} pictures Whether its tables show those of home-made cards.
 * @property {number} max_name
 * @property {number} max_card_name
 * @property {number} max_cards
 */

/**
 * @typedef {object} BoardHost What the shell does for a board.
 * @property {"play" | "watch" | "replay"} mode
 * @property {Send} send Never rejects; while disconnected it is refused as "offline".
 * @property {(text: string) => void} toast A brief toast, also announced.
 * @property {(text: string, urgent?: boolean) => void} announce For screen readers only.
 * @property {(text: string) => void} log
 * @property {() => void} settled The last animations of a finished game are done.
 * @property {Set<string>} [linesRead] Those of a lesson. It outlasts the board.
 * @property {HTMLElement} [countdownSigns] For what must show while the count of three covers the board.
 */

/**
 * @typedef {object} Board
 * @property {(table: BoardTable, game: Game) => void} update
 * @property {(verdict: Verdict) => void} [verdict]
 * @property {(seat: number) => Element | null | undefined} seatElement
 * @property {() => string} describe
 * @property {() => Game[]} [backlog] While it waits for a reader: the message on show, and those after it.
 * @property {() => void} destroy
 */

/**
 * @typedef {object} GameModule The default export of games/ID/index.js.
 * @property {(root: HTMLElement, host: BoardHost) => Board} createBoard
 * @property {(table: {rules: any, cards: Card[], settings?: Settings, seats?: unknown[]}) => Node} rulebook
 * @property {(table: BoardTable, game: Game) => Node} scoreSheet
 * @property {(card: Card) => Element} cardFace
 * @property {boolean} [shouts] Whether it offers "Shout to feed".
 * @property {string[]} [bots] The levels that the lobby offers, gentlest first.
 * @property {(seats: number) => string | null | undefined} [advice] On the number of players.
 * @property {(table: BoardTable, game: Game) => boolean} [onlyBotsLeft] Every person is out.
 */

/**
 * @typedef {object} TableContext What the lobby and the game at one table both need.
 * @property {string} code
 * @property {ServerInfo} server
 * @property {GameEntry} entry
 * @property {GameModule} module
 * @property {import("./table/state.js").TableState} state
 * @property {Send} send
 * @property {Send} sendOrToast Like `send`, but a refusal is also shown.
 * @property {AbortSignal} signal Aborted when the screen is left.
 */

/**
 * @typedef {object} Screen
 * @property {HTMLElement} element
 * @property {(message: any) => void} receive
 * @property {() => unknown} tick
 * @property {() => Game[]} [backlog] Its board's.
 */

export {};
