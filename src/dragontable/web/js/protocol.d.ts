// Written by scripts/protocol_types.py. Change the Python structs, and run `make format`.

export interface Welcome {
  type: "welcome";
  protocol: number;
  key: string;
  link: string;
  reach: string;
}

export interface LinkChanged {
  type: "link-changed";
  link: string;
  reach: string;
}

export interface Ping {
  type: "ping";
  nonce: number;
  next_ms: number;
}

export interface Ok {
  type: "ok";
  id: number | null;
  result: any;
}

export interface Refusal {
  type: "refused";
  id: number | null;
  reason: string;
  message: string;
  text: Phrase | null;
}

export interface Phrase {
  key: string;
  args: Record<string, any>;
}

export interface Closed {
  type: "closed";
  reason: string;
  message: string;
  retry: boolean;
  text: Phrase | null;
}

export interface Notice {
  type: "notice";
  reason: string;
  message: string;
  text: Phrase;
}

export interface Cheered {
  type: "cheered";
  cheer: "again" | "good-luck" | "hello" | "oops" | "well-played" | "wow";
  seat: number | null;
}

export interface SeatNews {
  type: "seat-news";
  what: "declined" | "given" | "moved" | "readmitted" | "removed" | "taken-back" | "withdrawn";
  seats: number[];
}

export interface TableInfo {
  type: "table";
  code: string;
  game: string;
  stage: "lobby" | "over" | "playing";
  round: number;
  lesson: boolean;
  host: boolean;
  seats: SeatInfo[];
  spectators: number;
  rules: any;
  chosen_rules: Record<string, any>;
  settings: TableSettings;
  cards: any[];
  own_deck: boolean;
  hold: Hold | null;
  requests: SeatRequest[];
  patience_ms: number;
  made_table: boolean;
  server_owner: boolean;
  locked: boolean;
  locked_out: boolean;
  removed: boolean;
  removed_players: RemovedPlayer[];
  may_take_back: boolean;
  kept_wins: KeptWins[];
  deck: DeckInfo | null;
  offers: AllowanceOffer[];
  pictures: string | null;
}

export interface SeatInfo {
  name: string;
  kind: "bot" | "open" | "person";
  bot: string | null;
  mine: boolean;
  host: boolean;
  away_ms: number | null;
  allowance: "big-head-start" | "head-start" | "helping-hand" | "none";
  wins: number;
  made_table: boolean;
  device: number | null;
  changed_hands: boolean;
  was_mine: boolean;
  guest_bot: boolean;
}

export interface TableSettings {
  pace: string;
  first: number | null;
  ending: "first-out" | "rules" | "timed";
  minutes: number;
  show_scores: boolean;
  hints: boolean;
}

export interface Hold {
  reason: "away" | "countdown" | "host";
  seats: number[];
  ms: number | null;
}

export interface SeatRequest {
  request: number;
  seat: number;
  mine: boolean;
  word: string;
  may_answer: boolean;
  heard: boolean;
}

export interface RemovedPlayer {
  removal: number;
  name: string;
}

export interface KeptWins {
  name: string;
  wins: number;
}

export interface DeckInfo {
  rows: (Record<string, string | number | null>)[] | null;
  trim: CardRemoval | null;
  obstacle: string | null;
  obstacle_text: Phrase | null;
  name: string | null;
  note: Phrase | null;
  format: number;
}

export interface CardRemoval {
  rule: string;
  usual: number;
  most: number;
}

export interface AllowanceOffer {
  seat: number;
  allowance: "big-head-start" | "head-start" | "helping-hand" | "none";
}

export interface GameInfo {
  type: "game";
  round: number;
  at: number;
  scene: any;
  seats: any[];
  events: any[];
  catch_up: boolean;
  waiting: number[];
  idle_ms: number;
  left_ms: number | null;
  race: RaceInfo | null;
  expects: [number, string] | null;
  result: Result | null;
  story: (Phrase | string | null)[];
}

export interface RaceInfo {
  cue: number | null;
  reach_ms: number;
  pick: Pick | null;
  choice_ms: number | null;
  penalised: number[];
}

export interface Pick {
  seat: number;
  moves: string[];
  ms: number;
}

export interface Result {
  reason: "first-out" | "host" | "rules" | "timed";
  winners: number[];
  standings: number[];
}

export interface SeatView {
  type: "view";
  seat: number;
  view: any;
  pause_ms: number;
}

export interface Verdict {
  type: "verdict";
  cue: number;
  finishers: Finisher[];
}

export interface Finisher {
  seat: number;
  button: string;
  ms: number;
  reaction_ms: number;
  head_start_ms: number;
  penalty_ms: number;
}

export type Message =
  | Welcome
  | LinkChanged
  | Ping
  | Ok
  | Refusal
  | Closed
  | Notice
  | Cheered
  | SeatNews
  | TableInfo
  | GameInfo
  | SeatView
  | Verdict;

export interface HelloCommand {
  type: "hello";
  protocol: number;
  key?: string | null;
  visible?: boolean;
  owner_key?: string | null;
  id?: number | null;
}

export interface PongCommand {
  type: "pong";
  nonce: number;
  id?: number | null;
}

export interface SitCommand {
  type: "sit";
  name: string;
  seat?: number | null;
  guest_bot?: boolean;
  id?: number | null;
}

export interface AddSeatCommand {
  type: "add-seat";
  bot?: string | null;
  id?: number | null;
}

export interface SetSeatCommand {
  type: "set-seat";
  seat: number;
  bot?: string | null;
  id?: number | null;
}

export interface RemoveSeatCommand {
  type: "remove-seat";
  seat: number;
  id?: number | null;
}

export interface ConfigureCommand {
  type: "configure";
  rules?: Record<string, any> | null;
  settings?: Record<string, any>;
  id?: number | null;
}

export interface MoveCommand {
  type: "move";
  seat: number;
  move: string;
  round: number;
  at: number;
  id?: number | null;
}

export interface PressCommand {
  type: "press";
  seat: number;
  button: string;
  cue: number;
  reaction_ms: number;
  listening?: boolean;
  id?: number | null;
}

export interface HideCommand {
  type: "hide";
  seat: number;
  hidden?: boolean;
  id?: number | null;
}

export interface PreviewCommand {
  type: "preview";
  seat: number;
  cards?: string[];
  boosts?: string[];
  exact?: boolean;
  id?: number | null;
}

export interface AskSeatCommand {
  type: "ask-seat";
  seat: number;
  id?: number | null;
}

export interface GiveSeatCommand {
  type: "give-seat";
  request: number;
  give?: boolean;
  id?: number | null;
}

export interface OfferTransferCommand {
  type: "offer-transfer";
  id?: number | null;
}

export interface AcceptTransferCommand {
  type: "accept-transfer";
  token: string;
  id?: number | null;
}

export interface TakeBackCommand {
  type: "take-back";
  seat?: number | null;
  id?: number | null;
}

export interface SetAllowanceCommand {
  type: "set-allowance";
  seat: number;
  allowance: "big-head-start" | "head-start" | "helping-hand" | "none";
  id?: number | null;
}

export interface StandInCommand {
  type: "stand-in";
  seat: number;
  fault?: "error" | "illegal-move" | "stall" | "tampering" | null;
  id?: number | null;
}

export interface LockCommand {
  type: "lock";
  locked?: boolean;
  id?: number | null;
}

export interface RemovePlayerCommand {
  type: "remove-player";
  seat: number;
  id?: number | null;
}

export interface ReadmitCommand {
  type: "readmit";
  removal: number;
  id?: number | null;
}

export interface StartCommand {
  type: "start";
  id?: number | null;
}

export interface PauseCommand {
  type: "pause";
  paused?: boolean;
  id?: number | null;
}

export interface EndCommand {
  type: "end";
  id?: number | null;
}

export interface RematchCommand {
  type: "rematch";
  lobby?: boolean;
  id?: number | null;
}

export interface VisibleCommand {
  type: "visible";
  visible: boolean;
  id?: number | null;
}

export interface CheerCommand {
  type: "cheer";
  cheer: "again" | "good-luck" | "hello" | "oops" | "well-played" | "wow";
  seat?: number | null;
  id?: number | null;
}

export interface HintCommand {
  type: "hint";
  seat: number;
  id?: number | null;
}

export interface MinutesCommand {
  type: "minutes";
  id?: number | null;
}

export type Command =
  | HelloCommand
  | PongCommand
  | SitCommand
  | AddSeatCommand
  | SetSeatCommand
  | RemoveSeatCommand
  | ConfigureCommand
  | MoveCommand
  | PressCommand
  | HideCommand
  | PreviewCommand
  | AskSeatCommand
  | GiveSeatCommand
  | OfferTransferCommand
  | AcceptTransferCommand
  | TakeBackCommand
  | SetAllowanceCommand
  | StandInCommand
  | LockCommand
  | RemovePlayerCommand
  | ReadmitCommand
  | StartCommand
  | PauseCommand
  | EndCommand
  | RematchCommand
  | VisibleCommand
  | CheerCommand
  | HintCommand
  | MinutesCommand;
