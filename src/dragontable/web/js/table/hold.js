// The cover over the board while play is held. It is opaque, so that nobody studies a race.

import { bar, holds as words } from "../../words/en/index.js";
import { avatar } from "../lib/avatar.js";
import { art, h } from "../lib/dom.js";
import { live } from "../lib/live.js";
import { play } from "../lib/sound.js";
import { announce } from "../lib/voice.js";
import { button } from "../widgets.js";
import { careControls, seatCare } from "./players.js";

/**
 * @import { Room } from "../types.js"
 * @import { Care } from "./players.js"
 */

const BEATS = 3;

/**
 * @param {Room} room
 * @param {import("./moment.js").Moment} now
 * @param {import("./menu.js").Menu} menu
 */
export function createHold(room, now, menu) {
  const cover = live(h("div", { class: "hold-cover", hidden: true }), draw);
  let announced = "";

  /** @type {(reason: string, beat: number, missing: Care[], host: boolean) => Node | null} */
  function draw(reason, beat, missing, host) {
    if (reason === "countdown") {
      tell(words.readyLine);
      play([{ hz: beat > 1 ? 523 : 784, ms: 110, gain: 0.35 }]);
      return h("div", { class: "count-in" }, h("h2", words.ready), h("strong", beat));
    }
    if (!reason) return tell("");
    const paused = reason === "host";
    // Bots wait until somebody is watching, and so this page is only now coming into view.
    if (!paused && missing.length === 0) return null;
    const title = paused ? words.paused : words.waitingFor(missing.map(({ name }) => name));
    tell(title);
    const resume = () => menu.pause(false);
    return h(
      "div",
      { class: "panel dragon-says" },
      paused ? art("common/logo") : h("div", ...missing.map(({ seat }) => avatar(seat))),
      h("h2", title),
      !(paused && host) && h("p", paused ? words.pausedLine : words.awayLine),
      paused && host && button(bar.resume, resume, { icon: "play", kind: "primary big" }),
      ...missing.map((care) => careControls(care, room.order)),
      host && button(bar.end, menu.confirmEnd, { icon: "flag", kind: "quiet" }),
    );
  }

  /** @param {string} news */
  function tell(news) {
    if (news && news !== announced) announce(news, true);
    announced = news;
    return null;
  }

  return {
    element: cover.element,
    refresh() {
      const { hold, host } = now.table;
      const beat = Math.min(BEATS, Math.max(1, Math.ceil(now.countdownMs / 1000)));
      const missing = (hold?.seats ?? []).map((seat) => seatCare(now, seat));
      cover.element.hidden = !hold;
      cover.show(hold?.reason ?? "", beat, missing, host);
    },
  };
}
