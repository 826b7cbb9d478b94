// A link needs several chunks, each of which would be found only when the one before it had run.
import { games } from './games.js';

/** The modules that each route imports before it can be used. */
const ROUTE_MODULES = [
  ['', ['app/pages/home/page.ts']],
  ...games.map(({ id }) => [id, ['app/pages/game/page.ts', `games/${id}/element.ts`]]),
];

/** Runs in the page. Where a policy forbids inline scripts, the app only starts a little later. */
function preload(filesByRoute, font) {
  const add = (link) => document.head.append(Object.assign(document.createElement('link'), link));
  const route = /\w*/.exec(location.hash.replace(/^#\/?/, ''))[0];
  for (const href of new Map(filesByRoute).get(route) ?? []) add({ rel: 'modulepreload', href });
  // On a first visit to a game, the font would hold the game's code up, and still come too late.
  if (route && new Map(filesByRoute).has(route) && !navigator.serviceWorker?.controller)
    document.documentElement.dataset.systemFont = '';
  else add({ rel: 'preload', as: 'font', crossOrigin: '', href: font });
}

/** A Vite plugin that has the page ask for all of its route's files at once, and lists the rest. */
export const preloadRoutes = {
  name: 'preload-routes',
  apply: 'build',
  transformIndexHtml(page, { bundle }) {
    const chunks = Object.values(bundle).filter(({ type }) => type === 'chunk');
    const chunkWith = (module) =>
      chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(`src/${module}`)));
    const filesByRoute = ROUTE_MODULES.map(([route, modules]) => {
      const files = new Set(modules.map((module) => chunkWith(module).fileName));
      for (const file of files) for (const name of bundle[file].imports) files.add(name);
      return [route, [...files].filter((file) => !page.includes(file))];
    });
    const font = Object.keys(bundle).find((name) => name.endsWith('.woff2'));
    const script = `<script>(${preload})(${JSON.stringify(filesByRoute)}, '${font}')</script>`;
    const list = `<meta name="chunks" content="${chunks.map(({ fileName }) => fileName).join(' ')}" />`;
    // Before the style sheet, which an inline script would wait for.
    return page.replace('</title>', () => `</title>${script}${list}`);
  },
};
