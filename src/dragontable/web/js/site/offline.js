// The page's side of the service worker, which is in scripts/site_build/.

import { currentLanguage, onLanguageChange } from "../language.js";
import { cataloguePath, fetchJson, SERVICE_WORKER_URL } from "../transport.js";

/** So that saving every file does not slow the first deal. */
const SAVE_AFTER_MS = 2000;
const ANSWER_MS = 3000;

/** Missing over plain HTTP, and in some private windows. The site then needs the network. */
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);

/**
 * Changes to a newer version that an earlier visit saved, unless another tab is using this one.
 * That is done only as the page loads, when there is no game to interrupt.
 * If the change is made, the page loads again while this waits.
 */
export async function takeUpdate() {
  workers?.addEventListener("controllerchange", reloadIfOutdated);
  // A page that the browser keeps for Back is no open tab, so the version may change without it.
  addEventListener(
    "pageshow",
    (event) => event.persisted && workers?.controller && reloadIfOutdated(),
  );
  const registration = await workers?.getRegistration().catch(() => undefined);
  const newer = workers?.controller && registration?.waiting;
  if (!newer) return;
  await new Promise((carryOn) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = async () => (await reloadIfOutdated()) || carryOn(null);
    setTimeout(carryOn, ANSWER_MS);
    newer.postMessage("note-your-version", [port2]);
  });
}

/** The files that come from now on must be of this page's version. True if they would not be. */
async function reloadIfOutdated() {
  const outdated = (await fetchJson("version.json")) !== document.documentElement.dataset.site;
  if (outdated) location.reload();
  return outdated;
}

/** Saves the site in the browser, or looks for a newer one. If that fails, the next visit tries. */
export function keepForOffline() {
  saveLanguage();
  onLanguageChange(saveLanguage);
  const save = async () => (await workers?.register(SERVICE_WORKER_URL))?.update();
  setTimeout(() => save().catch(() => {}), SAVE_AFTER_MS);
}

/** The service worker saves a catalogue only when asked, and so must one that is waiting its turn. */
async function saveLanguage() {
  const { classList } = document.documentElement;
  classList.remove("saved");
  const { active, installing, waiting } = (await workers?.ready) ?? {};
  for (const worker of [active, installing, waiting]) {
    const { port1, port2 } = new MessageChannel();
    if (worker === active) port1.onmessage = () => classList.add("saved");
    const wish = { save: cataloguePath(currentLanguage()), active: worker === active };
    worker?.postMessage(wish, [port2]);
  }
}
