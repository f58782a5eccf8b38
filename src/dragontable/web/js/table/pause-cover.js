// The cover over the board while play is paused. It is opaque, so that nobody studies a race.

import { announce, say } from "../lib/announce.js";
import { avatar } from "../lib/avatar.js";
import { art, h, stack } from "../lib/dom.js";
import { t } from "../lib/phrases.js";
import { redrawOnChange } from "../lib/redraw.js";
import { play } from "../lib/sound.js";
import { createSeatRequests } from "../seats/requests.js";
import { button } from "../widgets.js";
import { standInControls } from "./stand-ins.js";

const BEATS = 3;

/**
 * @param {import("../types.js").TableContext} context
 * @param {import("./menu.js").Menu} menu
 */
export function createPauseCover(context, menu) {
  const { state } = context;
  const count = redrawOnChange(h("div", { class: "countdown-beat" }), drawCount);
  const head = redrawOnChange(h("div", { class: "stack pause-head" }), drawHead);
  const standIns = redrawOnChange(stack(), () =>
    missing().map((seat) => standInControls(context, seat)),
  );
  const requests = createSeatRequests(context);
  const end = button(t("bar.end"), menu.confirmEnd, { icon: "flag", kind: "quiet" });
  // In parts, so that a ticking count never redraws a button under a finger.
  const parts = [head.element, requests.element, standIns.element, end];
  const panel = h("div", { class: "panel notice" }, parts);
  const signs = h("div", { class: "countdown-signs" });
  const element = h("div", { class: "pause-cover", hidden: true }, count.element, signs, panel);
  let announced = "";

  const counting = () => state.table.hold?.reason === "countdown";
  const beat = () => Math.min(BEATS, Math.max(1, Math.ceil(state.countdownMs / 1000)));
  // A pause for this very page, or for want of any, ends as soon as it has been drawn.
  const missing = () =>
    (state.table.hold?.seats ?? []).filter((seat) => !state.mine.includes(seat));

  function title() {
    if (state.table.hold?.reason === "host") return t("pause.paused");
    const names = missing().map((seat) => state.table.seats[seat].name);
    return names.length > 0 ? t("pause.waiting-for", { names }) : "";
  }

  function drawCount() {
    return counting() && [h("h2", { class: "dark" }, t("pause.ready")), h("strong", beat())];
  }

  function drawHead() {
    if (!title()) return null;
    const faces = missing().map((seat) => avatar(seat));
    if (faces.length > 0) return [h("div", faces), h("h2", title()), h("p", t("pause.away-line"))];
    const next = state.table.host
      ? button(t("bar.resume"), () => menu.pause(false), { icon: "play", kind: "primary big" })
      : h("p", t("pause.paused-line"));
    return [art("common/logo"), h("h2", title()), next];
  }

  return {
    element,
    signs,
    refresh() {
      const news = counting() ? t("pause.ready-line") : title();
      if (news && news !== announced) {
        announce(news, true);
        say(news);
      }
      announced = news;
      // Setting `hidden` to what it is already would cost a frame at every tick.
      element.toggleAttribute("hidden", !state.table.hold);
      count.element.toggleAttribute("hidden", !counting());
      panel.toggleAttribute("hidden", !title());
      end.toggleAttribute("hidden", !state.table.host);
      if (count.refresh() && counting())
        play([{ hz: beat() > 1 ? 523 : 784, ms: 110, gain: 0.35 }]);
      head.refresh();
      standIns.refresh();
      if (title()) requests.refresh();
    },
  };
}
