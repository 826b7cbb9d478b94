// Part of the service worker. It keeps a file that another app shares, and sends the page to get it.
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const address = (path) => new URL(path, self.registration.scope).href;
  if (request.method !== 'POST' || request.url !== address('share')) return;
  const keepFile = async () => {
    const file = (await request.formData()).get('file');
    const headers = { 'file-name': encodeURIComponent(file.name) };
    const cache = await caches.open('playtags-shared');
    await cache.put(address('shared-file'), new Response(file, { headers }));
  };
  // The page says so if there is no file.
  const goOn = () => Response.redirect(address('./#/color?shared'), 303);
  event.respondWith(keepFile().then(goOn, goOn));
});
