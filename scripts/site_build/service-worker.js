// Keeps one whole version of the site in the browser, and answers from that alone.
// A newer version is saved beside it, and waits until no other page is using this one.
//
// The version in use is noted in the cache, and may be newer than the worker that serves it,
// so older workers must always be able to read the note.
// `skipWaiting` would not do: Chromium can put that off for minutes, into the middle of a game.

/**
 * Filled in by offline.py. The page is carried here because some hosts add to or redirect HTML.
 * @type {{version: string, page: string, digests: Record<string, string>}}
 */
const SITE = {};

const HOME = new URL(".", location.href).href;
/** Other sites on this origin share its caches. */
const PREFIX = `dragontable ${HOME} `;
const CACHE = PREFIX + SITE.version;
const IN_USE = `${HOME}?in-use`;
const DOWNLOADS_AT_ONCE = 4;

addEventListener("install", (event) => event.waitUntil(saveAll()));
addEventListener("activate", (event) => event.waitUntil(takeOver().then(() => clients.claim())));
addEventListener("message", (event) =>
  event.waitUntil(event.data.save ? saveCatalogue(event) : takeOverIfAlone(event)),
);
addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(HOME)) event.respondWith(answer(event.request));
});

async function answer(request) {
  const site = await siteInUse();
  const path = request.url.slice(HOME.length).split(/[?#]/)[0];
  if (path === "" || path === "index.html") return fresh(site.page, "text/html; charset=utf-8");
  if (!Object.hasOwn(site.digests, path)) return fetch(request);
  const file = await find(site, path);
  // What a script fetches is never reused, and WebAssembly keeps its compiled code only as it is.
  return request.destination ? fresh(file.body, file.headers.get("content-type")) : file;
}

/** Or the browser would reuse a script or a picture from its memory after the version changed. */
const fresh = (body, type) =>
  new Response(body, { headers: { "content-type": type, "cache-control": "no-cache" } });

const siteInUse = () =>
  caches
    .match(IN_USE)
    .then((noted) => noted.json())
    .catch(() => SITE);

/** With its digest in its key, a file that has not changed is found in an older version's cache. */
const keyOf = (site, path) => `${HOME}${path}?${site.digests[path]}`;

/**
 * A file of any other version is refused, whether it is from the browser's own cache or from a host
 * that is half-way through an update.
 */
async function find(site, path) {
  const saved = await caches.match(keyOf(site, path)).catch(() => undefined);
  const download = (cache) => fetch(HOME + path, { cache, integrity: site.digests[path] });
  return saved ?? download("force-cache").catch(() => download("reload"));
}

async function save(site, path) {
  const cache = await caches.open(PREFIX + site.version);
  await cache.put(keyOf(site, path), await find(site, path));
}

/** If any file fails, this version is not used, and the next try goes on from what was saved. */
async function saveAll() {
  const saved = await savedPaths();
  const paths = Object.keys(SITE.digests).filter((path) => !isCatalogue(path) || saved.has(path));
  const saveNext = async () => {
    while (paths.length > 0) await save(SITE, paths.pop());
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, saveNext));
}

/** Only the languages that this browser has used are saved. */
const isCatalogue = (path) => path.startsWith("locales/");

/** Of every version. */
async function savedPaths() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const keys = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  return new Set(keys.flat().map(({ url }) => url.replace(HOME, "").split("?")[0]));
}

/** A page names its language's file, and is answered once that is saved. */
async function saveCatalogue({ data, ports: [port] }) {
  await save(data.active ? await siteInUse() : SITE, data.save);
  port.postMessage("saved");
}

async function takeOver() {
  await (await caches.open(CACHE)).put(IN_USE, new Response(JSON.stringify(SITE)));
  // The caches are listed oldest first, and one after ours may be a still newer version's.
  const names = await caches.keys();
  const older = names
    .slice(0, Math.max(0, names.indexOf(CACHE)))
    .filter((name) => name.startsWith(PREFIX));
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** A page asks this as it loads. */
async function takeOverIfAlone({ data, source, ports: [port] }) {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  const alone = !pages.some(({ id, url }) => id !== source.id && url.startsWith(HOME));
  // A page from before the note says this. Its worker reads no note, and so must be replaced.
  if (alone && data === "take-over") return skipWaiting();
  if (alone) await takeOver();
  port.postMessage("done");
}
