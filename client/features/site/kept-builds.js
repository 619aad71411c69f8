// The service worker's caches: one for each build, which counts only once it is whole.

/**
 * What the server puts before the worker's script: see web/offline.py.
 * @typedef {object} Site
 * @property {string} build
 * @property {string} edition changes when the host renames the site, so its pages are kept anew
 * @property {string[]} languages
 * @property {Record<string, string>} files the hash of each static file, by name
 * @property {Record<string, string>} pages where to fetch each page, by the path that it answers
 * @property {string[]} data other addresses, the same for everyone
 * @property {string[]} noticeFiles the files of the "No connection" page
 */

/** @type {Site} */
export const site = /** @type {any} */ (self).site;
export const NOTICE = "/offline";

const PREFIX = "build-";
const OWN = PREFIX + site.build + site.edition;
/** Stored last. It holds the build's name and hashes, from which the next takes what is unchanged. */
const WHOLE = "/offline/whole";
// Few, so that the game that is being played still gets its share of a slow link.
const AT_ONCE = 3;
const PATIENCE_MS = 120_000;
const MOST_OLDER = 3;

/**
 * @param {RequestInfo} address
 * @param {string} [cacheName] any, if left out
 */
export const stored = (address, cacheName) =>
  caches.match(address, { cacheName, ignoreVary: true });

/** The oldest first. */
const cacheNames = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** The cache that pages come from: this worker's own if it is whole, or else the newest that is. */
export async function wholeCache() {
  if (await stored(WHOLE, OWN)) return OWN;
  for (const name of (await cacheNames()).reverse()) if (await stored(WHOLE, name)) return name;
  return null;
}

/**
 * Whether the download of a later build has begun.
 * @param {string} cacheName
 */
export const isOutdated = async (cacheName) => (await cacheNames()).at(-1) !== cacheName;

/**
 * @param {string} path
 * @param {string} language
 * @param {string | null} cacheName
 */
export async function storedPage(path, language, cacheName) {
  const inLanguage = (/** @type {string} */ code) =>
    stored(`${path}?lang=${code}`, cacheName ?? OWN);
  return (await inLanguage(language)) ?? inLanguage(site.languages[0]);
}

/**
 * @param {string} address
 * @param {RequestInit} options
 */
async function download(address, options) {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(address, { ...options, signal, priority: "low" });
  if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
  return response;
}

/** @typedef {[address: string, get: () => Promise<Response>]} Entry */

/**
 * @param {string} name
 * @param {Site} [earlier] a whole build that may have the same file
 * @returns {Entry}
 */
function file(name, earlier) {
  const [address, integrity] = [`/static/${site.build}/${name}`, site.files[name]];
  const copy = () =>
    earlier?.files[name] === integrity ? stored(`/static/${earlier.build}/${name}`) : null;
  return [address, async () => (await copy()) ?? download(address, { integrity })];
}

/**
 * Fetched with no cookie, so that it is nobody's.
 * @param {string} path
 * @returns {Entry[]}
 */
function page(path) {
  return site.languages.map((language) => [
    `${path}?lang=${language}`,
    async () => {
      const source = `${site.pages[path]}?lang=${language}`;
      const response = await download(source, { credentials: "omit" });
      // While servers are upgraded one by one, any of them may answer.
      const mark = `data-build="${site.build}" data-edition="${site.edition}"`;
      if ((await response.clone().text()).includes(mark)) return response;
      throw new Error(`${source} came from another build.`);
    },
  ]);
}

/** @param {Entry[]} entries Those that are already there are not fetched again. */
async function store(entries) {
  const cache = await caches.open(OWN);
  const takeTurns = async () => {
    for (let entry = entries.shift(); entry; entry = entries.shift()) {
      const [address, get] = entry;
      if (await stored(address, OWN)) continue;
      const response = await get();
      const headers = new Headers(response.headers);
      for (const name of ["content-encoding", "content-length"]) headers.delete(name);
      // Made anew, or a copied module would look for its imports beside the original.
      await cache.put(address, new Response(await response.blob(), { headers }));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, takeTurns));
}

export function keepNotice() {
  return store([...site.noticeFiles.map((name) => file(name)), ...page(NOTICE)]);
}

export async function keepWhole() {
  const current = await wholeCache();
  if (current === OWN) return;
  const earlier = current ? await (await stored(WHOLE, current))?.json() : undefined;
  /** @type {(address: string) => Entry} */
  const datum = (address) => [address, () => download(address, { credentials: "omit" })];
  await store([
    ...Object.keys(site.files).map((name) => file(name, earlier)),
    ...Object.keys(site.pages).flatMap(page),
    ...site.data.map(datum),
  ]);
  await store([[WHOLE, async () => new Response(JSON.stringify(site))]]);
}

/** @param {boolean} mayBeInUse Whether a page of an earlier build may still be open. */
export async function dropOlder(mayBeInUse) {
  const [names, current] = [await cacheNames(), await wholeCache()];
  const older = names.slice(0, Math.max(names.indexOf(OWN), 0)).filter((name) => name !== current);
  // Version 0.1.0 named its cache after its worker's address.
  const released = (await caches.keys()).filter((name) => name.startsWith("offline?"));
  const dropped = [...released, ...(mayBeInUse ? older.slice(0, -MOST_OLDER) : older)];
  await Promise.all(dropped.map((name) => caches.delete(name)));
}
