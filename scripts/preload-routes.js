// A link to a game needs several chunks, each of which would be found only when the last had run.
import { games } from './games.js';

const LATER = /dialog|thumbnail|\/print\/(?!messages)|\/backup\//;
const SHARED =
  /src\/(core|element|canvas|storage|score-board)\/|print\/messages|node_modules\/(idb|lit)/;
const GALLERY = /gallery\/gallery\.ts$/;

/** The app's first chunk, one for what the tags share, and one for each game. */
export const chunkGroups = [
  { name: 'app', tags: ['$initial'], priority: 2 },
  { name: 'tags', test: (id) => SHARED.test(id) && !LATER.test(id), priority: 1 },
  {
    debugName: 'games',
    name: (id) => (LATER.test(id) ? null : /src\/games\/(\w+)\//.exec(id)?.[1]),
  },
];

/** Runs in the page. Where a policy forbids inline scripts, the app only starts a little later. */
function preload(filesByRoute, font) {
  const add = (link) => document.head.append(Object.assign(document.createElement('link'), link));
  const files = filesByRoute.find(([route]) => route === /\w+/.exec(location.hash)?.[0])?.[1];
  for (const href of files ?? []) add({ rel: 'modulepreload', href });
  // On a first visit to a game, the font would hold the game's code up.
  if (!files || navigator.serviceWorker?.controller)
    add({ rel: 'preload', as: 'font', crossOrigin: '', href: font });
}

/** A Vite plugin that has the page ask for all of its route's files at once. */
export const preloadRoutes = {
  name: 'preload-routes',
  apply: 'build',
  transformIndexHtml(page, { bundle }) {
    const chunks = Object.values(bundle).filter(({ type }) => type === 'chunk');
    const filesByRoute = games.map(({ id, fields }) => {
      const own = new RegExp(
        `src/(games/${id}/element|score-board/index|storage/saved-games)\\.ts$`,
      );
      const isNeeded = (path) => own.test(path) || ('picture' in fields && GALLERY.test(path));
      const needed = chunks.filter(({ moduleIds, facadeModuleId }) =>
        [facadeModuleId ?? '', ...moduleIds].some(isNeeded),
      );
      const files = new Set(needed.map(({ fileName }) => fileName));
      for (const file of files) for (const name of bundle[file].imports) files.add(name);
      return [id, [...files]];
    });
    const font = Object.keys(bundle).find((name) => name.endsWith('.woff2'));
    const script = `<script>(${preload})(${JSON.stringify(filesByRoute)}, '${font}')</script>`;
    // Before the style sheet, which an inline script would wait for.
    return page.replace('</title>', () => `</title>${script}`);
  },
};
