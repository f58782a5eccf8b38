import { h } from "../lib/dom.js";
import { animate, reducedMotion } from "../lib/motion.js";

const COLOURS = ["#ffc93c", "#e5483a", "#3f9d4a", "#3585d6", "#8a55c9", "#fff6e0"];
const PIECES = 70;

/** @type {(low: number, high: number) => number} */
const between = (low, high) => low + Math.random() * (high - low);

/** @param {Element} parent One shower of paper, over in about four seconds. */
export async function confetti(parent) {
  if (reducedMotion()) return;
  const pieces = Array.from({ length: PIECES }, (_, index) =>
    h("i", { style: { left: `${between(0, 100)}%`, background: COLOURS[index % COLOURS.length] } }),
  );
  const shower = parent.appendChild(h("div", { class: "confetti-shower", inert: true }, pieces));
  const falls = pieces.map((piece) => {
    const tumble = `rotate3d(${between(0, 1)}, 1, ${between(0, 1)}, ${between(2, 5)}turn)`;
    const transform = ["none", `translate(${between(-15, 15)}vw, 108vh) ${tumble}`];
    const timing = { duration: between(1800, 3200), delay: between(0, 1200), easing: "ease-in" };
    return animate(piece, { transform }, timing);
  });
  await Promise.all(falls);
  shower.remove();
}
