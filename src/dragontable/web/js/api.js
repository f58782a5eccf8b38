import { failures } from "../words/en/index.js";

/** @import { Catalogue } from "./types.js" */

/** A failure with a message fit to show. */
export class Trouble extends Error {}

/** @typedef {{method?: string, body?: unknown, key?: string, signal?: AbortSignal}} Options */

/** @returns {never} */
function unreachable() {
  throw new Trouble(failures.unreachable);
}

/**
 * @param {string} path Under /api.
 * @param {Options} [options] A file is sent as it is.
 * @returns {Promise<any>}
 */
export async function ask(path, options) {
  const response = await request(path, options);
  const answer = await response.json().catch(() => null);
  if (!answer) throw new Trouble(failures.odd(response.status));
  return answer;
}

/**
 * An answer that comes a line of JSON at a time.
 * @param {string} path
 * @param {Blob} body
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<any>}
 */
export async function* follow(path, body, signal) {
  const response = await request(path, { body, signal });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  while (reader) {
    const { done, value } = await reader.read().catch(unreachable);
    if (done) return;
    const lines = (unfinished + value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
}

/** @type {(path: string, options?: Options) => Promise<Response>} */
async function request(path, { body, method = body ? "POST" : "GET", key, signal } = {}) {
  const type = body instanceof Blob ? "application/octet-stream" : "application/json";
  const response = await fetch(`/api/${path}`, {
    method,
    headers: { "content-type": type, ...(key && { authorization: `Bearer ${key}` }) },
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal,
  }).catch(unreachable);
  if (response.ok) return response;
  const refusal = await response.json().catch(() => null);
  throw new Trouble(refusal?.message ?? failures.odd(response.status));
}

/** @type {Catalogue | undefined} */
let catalogue;

/**
 * @param {boolean} [fresh] A restarted server may have another link.
 * @returns {Promise<Catalogue>}
 */
export async function getCatalogue(fresh) {
  if (fresh || !catalogue) catalogue = /** @type {Catalogue} */ (await ask("games"));
  return catalogue;
}

/** @param {string} id */
export async function getEntry(id) {
  const entry = (await getCatalogue()).games.find((game) => game.id === id);
  if (!entry) throw new Trouble(failures.noGame);
  return entry;
}

/** @param {unknown} error Anything but a `Trouble` is also reported on the console. */
export function explain(error) {
  if (error instanceof Trouble) return error.message;
  console.error(error);
  return failures.notLoaded;
}
