import { test as base, type Page } from '@playwright/test';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { build, type Rolldown } from 'vite';
import type { PictureOptions } from '../../../src/pictures/convert/options.js';
import type { Picture } from '../../../src/pictures/model/picture.js';

const STRICT_POLICY =
  "default-src 'none'; script-src 'self'; connect-src 'self'; " +
  "require-trusted-types-for 'script'; trusted-types 'none'";

async function bundle(): Promise<string> {
  const entry = fileURLToPath(new URL('converter-page.ts', import.meta.url));
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, name: 'page', formats: ['iife'] } },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}

/** Serves `files`, and a page that holds the converter alone, under a strict CSP. */
export async function serveConverter() {
  const files = new Map<string, Uint8Array | string>([['/converter.js', await bundle()]]);
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url!, 'http://localhost');
    const file = files.get(decodeURIComponent(pathname));
    if (pathname === '/') {
      const policy = `${STRICT_POLICY}; img-src ${searchParams.get('img-src') ?? 'data:'}`;
      response.writeHead(200, { 'content-type': 'text/html', 'content-security-policy': policy });
      response.end('<!doctype html><meta charset="utf-8"><script src="converter.js"></script>');
    } else if (pathname === '/hang-up') response.destroy();
    else response.writeHead(file === undefined ? 404 : 200).end(file);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return { url, files, close: () => server.close().closeAllConnections() };
}

type Site = Awaited<ReturnType<typeof serveConverter>>;
type Options = PictureOptions & { fileName?: string; type?: string };
export type Converted = Picture & { cells: number[] };

async function convertIn(page: Page, site: Site, file: Uint8Array | string, options: Options) {
  site.files.set('/file', file);
  const outcome = await page.evaluate(async ({ fileName = 'image', type, ...options }) => {
    const blob = new File([await (await fetch('/file')).blob()], fileName, { type });
    return window.converter.convertBlob(blob, options).then(
      (picture) => JSON.stringify(picture),
      ({ code, message }) => ({ code, message }),
    );
  }, options);
  if (typeof outcome === 'string') return JSON.parse(outcome) as Converted;
  throw new Error(`${outcome.code}: ${outcome.message}`);
}

/** `convert` opens a file in the browser. It rejects with "code: message". */
export const test = base.extend<
  { convert: (file: Uint8Array | string, options?: Options) => Promise<Converted> },
  { site: Site }
>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
    async ({}, use) => {
      const site = await serveConverter();
      await use(site);
      site.close();
    },
    { scope: 'worker' },
  ],
  page: async ({ page, site }, use) => {
    await page.goto(site.url);
    await use(page);
  },
  convert: ({ page, site }, use) =>
    use((file, options = {}) => convertIn(page, site, file, options)),
});

/** Each cell's `#rrggbb`, or `undefined` where it is blank. */
export const colorsOf = ({ cells, palette }: Converted) =>
  cells.map((index) => palette[index]?.color);

/** The mean difference in a channel, from 0 to 255, between cells and raw RGBA pixels. */
export function distance(picture: Converted, rgba: Uint8Array): number {
  const gaps = colorsOf(picture).flatMap((color, cell) => {
    if (!color) return [rgba[cell * 4 + 3]];
    return [...Buffer.from(color.slice(1), 'hex')].map((byte, at) =>
      Math.abs(byte - rgba[cell * 4 + at]),
    );
  });
  return gaps.reduce((sum, gap) => sum + gap) / gaps.length;
}
