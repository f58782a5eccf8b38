// Not in a browser, since Chromium may put `skipWaiting` off for minutes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

const HOME = "https://site.test/";
const FILE = new URL("../../scripts/site_build/service-worker.js", import.meta.url);

/** What a waiting worker does when the first of these pages tells it `data`. */
async function deeds(data, pageIds) {
  const [done, listeners] = [[], {}];
  const pages = pageIds.map((id) => ({ id, url: HOME }));
  runInNewContext(readFileSync(FILE, "utf8"), {
    URL,
    Response,
    location: { href: HOME },
    addEventListener: (type, listener) => Object.assign(listeners, { [type]: listener }),
    skipWaiting: () => done.push("replaced the worker"),
    clients: { matchAll: () => pages },
    caches: { open: () => ({ put: () => done.push("noted") }), keys: () => [] },
  });
  const ports = [{ postMessage: () => done.push("answered") }];
  await new Promise((waitUntil) => listeners.message({ data, source: pages[0], ports, waitUntil }));
  return done;
}

test("a worker from before the note cannot read it, so an update replaces it", async () => {
  assert.deepEqual(await deeds("note-your-version", [1]), ["noted", "answered"]);
  assert.deepEqual(await deeds("take-over", [1]), ["replaced the worker"]);
  assert.deepEqual(await deeds("take-over", [1, 2]), ["answered"]);
});
