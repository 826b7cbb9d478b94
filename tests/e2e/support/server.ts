import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';
import { gzipSync } from 'node:zlib';

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webp': 'image/webp',
  '.txt': 'text/plain; charset=utf-8',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
};

/**
 * A plain static server on a free local port, with `folder` under `base`. A test may change
 * `folder`, add `pages` by path as `{ body, headers }`, make requests fail with `isBroken`,
 * or have answers gzipped with `isCompressed`.
 */
export async function serve(folder = 'dist/app', base = '/some/sub-path/') {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    site.requests.push(pathname);
    if (site.isBroken(pathname)) return response.destroy();
    const file = pathname.endsWith('/') ? `${pathname}index.html` : pathname;
    const page = site.pages[pathname];
    const read = () =>
      readFile(join(site.folder, normalize(file.slice(base.length - 1)))).catch(() => undefined);
    const body = page?.body ?? (file.startsWith(base) ? await read() : undefined);
    const type = TYPES[extname(file)] ?? 'application/octet-stream';
    response.writeHead(body === undefined ? 404 : 200, {
      'content-type': type,
      'cache-control': 'no-store',
      ...(site.isCompressed && { 'content-encoding': 'gzip' }),
      ...page?.headers,
    });
    response.end(site.isCompressed ? gzipSync(body ?? '') : body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const site = {
    origin,
    url: origin + base,
    folder,
    pages: {},
    requests: [],
    isBroken: () => false,
    isCompressed: false,
    stop() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
  return site;
}
