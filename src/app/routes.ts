import { GAMES } from './games.js';
import type { LazyPage, Shell } from './shell.js';

interface Route {
  title: string;
  /** It fills the screen, and has a bar of its own. */
  isFullScreen?: boolean;
  load?: () => Promise<new (shell: Shell) => LazyPage>;
}

export const ROUTES = new Map<string, Route>([
  ['', { title: 'Three small games' }],
  ['scores', { title: 'High scores' }],
  [
    'credits',
    { title: 'Credits', load: () => import('./pages/credits.js').then((part) => part.CreditsPage) },
  ],
  [
    'embed',
    {
      title: 'Put a game on your site',
      load: () => import('./pages/embed.js').then((part) => part.EmbedPage),
    },
  ],
  [
    'draw',
    {
      title: 'Draw',
      isFullScreen: true,
      load: () => import('./draw/page.js').then((part) => part.DrawPage),
    },
  ],
  [
    'print',
    {
      title: 'Print worksheets',
      load: () => import('./print/page.js').then((part) => part.PrintPage),
    },
  ],
  [
    'daily',
    {
      title: 'Daily puzzles',
      load: () => import('./progress/daily-page.js').then((part) => part.DailyPage),
    },
  ],
  [
    'journey',
    {
      title: 'The journey',
      load: () => import('./progress/journey-page.js').then((part) => part.JourneyPage),
    },
  ],
  ...GAMES.map(({ id, name }) => [id, { title: name, isFullScreen: true }] as const),
]);
