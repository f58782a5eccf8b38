const LOCALE = "en-GB";

/** @param {string[]} names */
export const listOf = (names) => new Intl.ListFormat(LOCALE).format(names);

/** @type {(count: number, thing: string) => string} */
export const some = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const SECONDS_IN = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

export const common = {
  name: "Dragon Table",
  title: (/** @type {string} */ page) => (page ? `${page} · Dragon Table` : "Dragon Table"),
  close: "Close",
  home: "Home",
  back: "Back",
  offline: "Not connected just now.",
  howToPlay: "How to play",
  yourName: "Your name",
  /** Names for those who give none, in the order of the avatars. */
  animals: ["Fox", "Frog", "Owl", "Cat", "Panda", "Lion", "Bunny", "Elephant"],
  fewer: (/** @type {string} */ what) => `Fewer: ${what}`,
  more: (/** @type {string} */ what) => `More: ${what}`,
  listOf,
  capital: (/** @type {string} */ word) => word[0].toUpperCase() + word.slice(1),
  /** @param {number} seconds */
  ago(seconds) {
    const [unit, size] = SECONDS_IN.find(([, size]) => seconds >= size) ?? [];
    if (!unit || !size) return "just now";
    const format = new Intl.RelativeTimeFormat(LOCALE, { numeric: "auto" });
    return format.format(-Math.floor(seconds / size), unit);
  },
};

export const failures = {
  title: "Oh dear",
  unreachable: "The server is not answering. Is Dragon Table still running?",
  odd: (/** @type {number} */ status) => `The server gave an answer we can't read (${status}).`,
  notLoaded: "Part of this page did not arrive. Check your connection and try again.",
  noGame: "There is no game by that name here.",
  retry: "Try again",
  connecting: "Finding your table…",
  dropped: "The connection dropped",
  reconnecting: "Your seat and the game are safe. Reconnecting…",
  back: "Connected again.",
  /** @type {Record<string, [title: string, advice: string]>} By the server's reason for closing. */
  closed: {
    "no-table": ["We can't find that table", "Check the code, or ask for the link again."],
    protocol: ["This page is out of date", "Load it again to get the new one."],
    invalid: ["The server did not understand this page", "Loading it again should help."],
    "table-full": ["This table is crowded", "There is no room to watch yet. We'll keep trying."],
    "server-full": ["The server is full", "We'll keep trying until there is room."],
    "too-many-connections": ["Too many tables are open", "Close some tabs. We'll keep trying."],
    "too-many-guesses": ["Too many wrong codes", "Wait a minute, and we'll try this one again."],
    "too-fast": ["That was too fast for the server", "Nothing is lost. Back in a moment…"],
    "too-slow": ["This connection fell behind", "Nothing is lost. Catching up…"],
    replaced: ["This table is open in other tabs", "Carry on there, or bring it back here."],
    failed: ["The server stumbled", "Nothing is lost. Reconnecting…"],
  },
};
