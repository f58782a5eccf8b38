// A press gets a frame to itself, so that on a slow phone its answer never holds up its feedback.

const FLASH_MS = 140;
const PATIENCE_MS = 200;

/** @type {Promise<void> | null} */
let showing = null;

/** @param {HTMLElement} control It looks pressed for a moment, by the class `pressed`. */
export function showPress(control) {
  control.classList.add("pressed");
  setTimeout(() => control.classList.remove("pressed"), FLASH_MS);
  showing ??= new Promise((resolve) => {
    requestAnimationFrame(() => {
      // A message posted from a frame arrives once that frame has been painted.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => setTimeout(resolve);
      port2.postMessage(null);
    });
    setTimeout(resolve, PATIENCE_MS); // A page that is hidden meanwhile draws no frame.
  }).then(() => {
    showing = null;
  });
}

/** @param {() => unknown} work Done at once, unless a press is still on its way to the screen. */
export function afterPress(work) {
  return showing ? showing.then(work) : work();
}
