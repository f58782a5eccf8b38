// Where the page lives, and how it reaches its host. No other script knows either.
// A server has a path for each page. The site has only files, so there a page's path follows a #.

/**
 * @typedef {{onOpen(): void, onMessage(message: any): void, onClose(): void}} Listeners
 * @typedef {{isOpen(): boolean, send(message: object): void, close(): void}} Socket
 * @typedef {object} InPageHost
 * @property {(path: string, init: RequestInit) => Promise<Response>} fetchApi
 * @property {(code: string, listeners: Listeners) => Socket} openSocket
 * @property {() => Promise<void>} ready Settles once it has started, or cannot.
 * @property {() => Promise<boolean>} waitInView
 */

/** The page may be served under any path: this file is its static/js/transport.js. */
const BASE = new URL("../..", import.meta.url).pathname;

/** @type {InPageHost | undefined} */
let inPage;

/** @param {InPageHost} host Takes the server's place. The site says so before any page is drawn. */
export function useInPageHost(host) {
  inPage = host;
}

export const pagePath = (path = "") => (inPage ? `${BASE}#/${path}` : BASE + path);
export const assetUrl = (/** @type {string} */ path) => `${BASE}static/${path}`;
export const apiUrl = (/** @type {string} */ path) => `${BASE}api/${path}`;
export const SERVICE_WORKER_URL = `${BASE}service-worker.js`;

/** @param {string} code */
export const tablePath = (code) => pagePath(`t/${code}`);

/** @type {(serverLink: string, code: string) => string} The link that invites others. */
export const tableLink = (serverLink, code) => `${serverLink}/t/${code}`;

/** @param {string} link Gives the two arguments of `tableLink`, or nothing. */
export const parseTableLink = (link) => /^(.*)\/t\/([^/?#]+)/s.exec(link)?.slice(1) ?? [];

/** @param {string} typed A table's code or link, however it was written. */
export function cleanCode(typed) {
  const code = parseTableLink(typed)[1] ?? typed;
  return code.toUpperCase().replace(/[^A-Z0-9]/g, "");
}

/** @type {(code: string, round: number) => string} */
export const replayPath = (code, round) => pagePath(`replay?table=${code}&round=${round}`);

/** @param {URL | Location} address Gives it as a server would have it. */
function asServed({ href, origin, hash }) {
  return new URL(inPage ? `${origin}${BASE}${hash.replace(/^#\/?/, "")}` : href);
}

/** @param {string} path A server under a path also answers without it, on its own port. */
const withinBase = (path) => path.slice(`${path}/`.startsWith(BASE) ? BASE.length : 1);

/** @param {string} link Whether it leads to one of the router's pages. */
export function isPageLink(link) {
  const { origin, pathname, hash } = new URL(link);
  return origin === location.origin && (inPage ? pathname === BASE : !hash);
}

/** @param {string} name After the address's #. It is taken out, so that nobody shares it with the link. */
export function takeUrlSecret(name) {
  const { hash, pathname, search } = asServed(location);
  const secret = new URLSearchParams(hash.slice(1)).get(name);
  if (secret) history.replaceState(history.state, "", pagePath(withinBase(pathname) + search));
  return secret;
}

/** The parts of the page's path. */
export const currentRoute = () => withinBase(asServed(location).pathname).split("/");
export const currentQuery = () => asServed(location).searchParams;

/** @param {string} path One of the files that lie beside the page. */
export async function fetchJson(path) {
  const response = await fetch(BASE + path);
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

export const cataloguePath = (/** @type {string} */ language) => `locales/${language}.json`;
export const fetchCatalogue = (/** @type {string} */ language) =>
  fetchJson(cataloguePath(language));

/** The site has the list of games as a file, so that its first pages need not wait for the host. */
const answerer = (/** @type {string} */ path) => (path === "games" ? undefined : inPage);

/** @param {string} [path] Within the API. No time limit should run before this has settled. */
export const hostReady = (path = "") => answerer(path)?.ready();

/** For somebody who has asked for a game: shows that it is coming. False if they give up. */
export const waitForHost = () => inPage?.waitInView() ?? true;

/** @type {(path: string, init: RequestInit) => Promise<Response>} */
export const fetchApi = (path, init) =>
  answerer(path)?.fetchApi(path, init) ?? fetch(apiUrl(path), init);

/**
 * A table's socket. It drops what is sent while it is not open, and is silent after `close`.
 * @param {string} code
 * @param {Listeners} listeners
 * @returns {Socket}
 */
export function openSocket(code, listeners) {
  if (inPage) return inPage.openSocket(code, listeners);
  const { onOpen, onMessage, onClose } = listeners;
  const socket = new WebSocket(`ws${location.origin.slice(4)}${apiUrl(`tables/${code}/socket`)}`);
  const isOpen = () => socket.readyState === WebSocket.OPEN;
  socket.onopen = onOpen;
  socket.onmessage = (event) => onMessage(JSON.parse(event.data));
  socket.onclose = onClose;
  return {
    isOpen,
    send: (/** @type {object} */ message) =>
      void (isOpen() && socket.send(JSON.stringify(message))),
    close: () => Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close(),
  };
}
