// The app keeps only the language packs that are used, so the service worker's list of files lacks
// them. A version in their address gives each release of the app its own texts.
import { createHash } from 'node:crypto';
import { languages, readPack } from './packs.js';

/** `keepPackOffline` in src/i18n/page-language.ts has this name too. */
const CACHE_NAME = 'playtags-locales';
const WORKER_SCRIPT = 'renew-packs.js';

const version = createHash('sha256')
  .update(JSON.stringify(languages.map(readPack)))
  .digest('hex')
  .slice(0, 8);

/** Runs in the service worker. The old packs stay for as long as the old release does. */
function renewPacks(cacheName, search) {
  const forEachOldPack = async (work) => {
    const cache = await caches.open(cacheName);
    const old = (await cache.keys()).filter(({ url }) => !url.endsWith(search));
    await Promise.allSettled(old.map(({ url }) => work(cache, url)));
  };
  self.addEventListener('install', (event) =>
    event.waitUntil(forEachOldPack((cache, url) => cache.add(new URL(search, url)))),
  );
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
