import { failures } from "../words/en/index.js";

/** @import { Catalogue } from "./types.js" */

/** A failure with a message fit to show. */
export class Trouble extends Error {}

/**
 * @param {string} path Under /api.
 * @param {{method?: string, body?: unknown, key?: string}} [options] A file is sent as it is.
 * @returns {Promise<any>}
 */
export async function ask(path, { body, method = body ? "POST" : "GET", key } = {}) {
  const type = body instanceof Blob ? "application/octet-stream" : "application/json";
  const response = await fetch(`/api/${path}`, {
    method,
    headers: { "content-type": type, ...(key && { authorization: `Bearer ${key}` }) },
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => {
    throw new Trouble(failures.unreachable);
  });
  const answer = await response.json().catch(() => null);
  if (!response.ok || !answer) throw new Trouble(answer?.message ?? failures.odd(response.status));
  return answer;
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
