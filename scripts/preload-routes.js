// A link needs several chunks, each of which would be found only when the one before it had run.
import { readFileSync } from 'node:fs';
import { games } from './games.js';

/** The modules that each game's route imports before the first move. */
const GAME_MODULES = games.map(({ id }) => [
  id,
  ['app/pages/game/page.ts', `games/${id}/element.ts`],
]);
const ROUTE_MODULES = [['', ['app/pages/home/page.ts']], ...GAME_MODULES];

const isModule = (id, module) => id.endsWith(`src/${module}`);

/** The games that need a module for their first move, as in `maze-color`. */
function gamesThatNeed(id, graph) {
  const importers = new Set([id]);
  for (const each of importers)
    for (const importer of graph.getModuleInfo(each).importers) importers.add(importer);
  const isNeeded = (module) => [...importers].some((each) => isModule(each, module));
  const needing = GAME_MODULES.filter(([, modules]) => modules.some(isNeeded));
  return needing.map(([game]) => game).join('-') || null;
}

/** A game's link fetches a few chunks, and none holds anything that the game can start without. */
export const codeSplitting = {
  includeDependenciesRecursively: false,
  groups: [
    { name: 'app', tags: ['$initial'], priority: 1 },
    { debugName: 'games', name: gamesThatNeed },
  ],
};

/** Runs in the page. Where a policy forbids inline scripts, the app only starts a little later. */
function preload(filesByRoute, albums, font) {
  const add = (link) => document.head.append(Object.assign(document.createElement('link'), link));
  const [, route, picture] = /^#?\/?(\w*)(?:.*picture=([\w-]+))?/.exec(location.hash);
  const files = new Map(filesByRoute).get(route);
  const album = albums.filter(([, ids]) => ids.includes(picture)).map(([file]) => file);
  for (const href of [...(files ?? []), ...album]) add({ rel: 'modulepreload', href });
  // On a first visit to a game, the font would hold the game's code up, so the app fetches it afterwards.
  if (route && files && !navigator.serviceWorker?.controller)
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
      chunks.find(({ moduleIds }) => moduleIds.some((id) => isModule(id, module)));
    const filesByRoute = ROUTE_MODULES.map(([route, modules]) => {
      const files = new Set(modules.map((module) => chunkWith(module).fileName));
      for (const file of files) for (const name of bundle[file].imports) files.add(name);
      return [route, [...files].filter((file) => !page.includes(file))];
    });
    const albums = chunks
      .filter(({ facadeModuleId }) => facadeModuleId?.includes('/gallery/albums/'))
      .map(({ fileName, facadeModuleId }) => [
        fileName,
        Object.keys(JSON.parse(readFileSync(facadeModuleId, 'utf8'))),
      ]);
    const font = Object.keys(bundle).find((name) => name.endsWith('.woff2'));
    const values = JSON.stringify([filesByRoute, albums, font]).slice(1, -1);
    const files = chunks.map(({ fileName }) => fileName).join(' ');
    const tags = `<script>(${preload})(${values})</script><meta name="chunks" content="${files}" />`;
    // After the style sheet, which an inline script waits for. The app's own script so gets the
    // connection to itself at first, and runs while the game's is on its way.
    return page.replace('</head>', () => `${tags}</head>`);
  },
};
