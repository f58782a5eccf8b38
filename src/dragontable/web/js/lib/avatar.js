import { art, h } from "./dom.js";

const FACES = 8;

/**
 * A seat's animal, with a small robot on it when a bot plays. Size it with `--avatar` or `width`.
 * @param {number} seat
 * @param {{bot?: string | null}} [info]
 */
export function avatar(seat, info) {
  const face = art(`common/avatar-${seat % FACES}`);
  return h("span", { class: "avatar" }, face, info?.bot ? art("common/bot") : null);
}
