// The app keeps only the language packs that are used, so the service worker's list of files lacks
// them. A version in their address gives each release of the app its own texts.
import { createHash } from 'node:crypto';
import { languages, readPack } from './packs.js';

/** `keepPackOffline` in src/i18n/page-language.ts has this name too. */
const CACHE_NAME = 'playtags-locales';

const version = createHash('sha256')
  .update(JSON.stringify(languages.map(readPack)))
  .digest('hex')
  .slice(0, 8);

/** A browser may take a worker's imports from its HTTP cache, so each version has its own name. */
const WORKER_SCRIPT = `renew-packs-${version}.js`;

/** Runs in the service worker. The old packs stay for as long as the old release does. */
function renewPacks(cacheName, search) {
  // Another copy of the app on this origin has its packs in the same cache.
  const isOld = ({ url }) =>
    url.startsWith(`${self.registration.scope}locales/`) && !url.endsWith(search);
  const forEachOldPack = async (work) => {
    const cache = await caches.open(cacheName);
    await Promise.all((await cache.keys()).filter(isOld).map(({ url }) => work(cache, url)));
  };
  // A download that breaks off fails the whole update. A language that is gone does not.
  const renew = async (cache, url) => {
    const address = new URL(search, url);
    const response = await fetch(address);
    if (response.ok) await cache.put(address, response);
    else if (response.status !== 404) throw new Error(`${address}: ${response.status}`);
  };
  self.addEventListener('install', (event) => event.waitUntil(forEachOldPack(renew)));
  self.addEventListener('activate', (event) =>
    event.waitUntil(forEachOldPack((cache, url) => cache.delete(url))),
  );
}

export const packCaching = {
  script: WORKER_SCRIPT,
  route: {
    urlPattern: /\/locales\/[\w-]+\.js\?v=/,
    handler: 'CacheFirst',
    options: { cacheName: CACHE_NAME },
  },
};

/** A Vite plugin that tells the version to the page and to the service worker. */
export const offlinePacks = {
  name: 'offline-packs',
  transformIndexHtml: () => [{ tag: 'meta', attrs: { name: 'packs', content: `?v=${version}` } }],
  generateBundle() {
    const source = `(${renewPacks})('${CACHE_NAME}', '?v=${version}');\n`;
    this.emitFile({ type: 'asset', fileName: WORKER_SCRIPT, source });
  },
};
