// A tap or a key skips the animations, and does nothing else to the table that it uncovers.

/** The second half of a double tap on Roll is not a wish to skip the dice. */
const DOUBLE_TAP_MS = 350;
const KEYS = ["Enter", " ", "Escape"];
const HARMLESS = ".dw-plate, .dw-decks, .dw-summary, .dw-sort";

/**
 * @param {HTMLElement} root
 * @param {import("./director.js").Director} director
 * @param {AbortSignal} signal
 */
export function bindSkipping(root, director, signal) {
  const { controls, view } = director.stage;
  let spent = false;

  /** @param {Event} event */
  function onPress(event) {
    const pressed = /** @type {Element} */ (event.target);
    const key = event instanceof KeyboardEvent ? event.key : null;
    const again = key !== "Escape" && pressed.closest(".dw-actions");
    spent = false;
    if (key !== null && !KEYS.includes(key)) return;
    if (again && performance.now() - controls.sentAt < DOUBLE_TAP_MS) {
      spent = true;
      return;
    }
    spent = director.busy && view.task === null && !pressed.closest(HARMLESS);
    director.skip();
  }

  /** @param {Event} event */
  function onClick(event) {
    if (spent) event.stopPropagation();
    spent = false;
  }

  root.addEventListener("pointerdown", onPress, { signal });
  document.addEventListener("keydown", onPress, { signal });
  root.addEventListener("click", onClick, { signal, capture: true });
}
