// Part of the service worker. A new release has new texts, so it fetches the kept languages again.
self.addEventListener('install', (event) => {
  const renew = async () => {
    const cache = await caches.open('playtags-locales');
    const kept = await cache.keys();
    await Promise.allSettled(
      kept.map(({ url }) => cache.add(new Request(url, { cache: 'reload' }))),
    );
  };
  event.waitUntil(renew());
});
