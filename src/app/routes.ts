import { GAMES } from './games.js';
import type { LazyPage, Shell } from './shell.js';
import { t } from './text.js';

interface Route {
  title: () => string;
  /** It fills the screen, and has a bar of its own. */
  isFullScreen?: boolean;
  load?: () => Promise<new (shell: Shell) => LazyPage>;
}

export const ROUTES = new Map<string, Route>([
  ['', { title: () => t('Three small games') }],
  ['scores', { title: () => t('High scores') }],
  [
    'credits',
    {
      title: () => t('Credits'),
      load: () => import('./pages/credits.js').then((part) => part.CreditsPage),
    },
  ],
  [
    'embed',
    {
      title: () => t('Put a game on your site'),
      load: () => import('./embed/page.js').then((part) => part.EmbedPage),
    },
  ],
  [
    'draw',
    {
      title: () => t('Draw'),
      isFullScreen: true,
      load: () => import('./draw/page.js').then((part) => part.DrawPage),
    },
  ],
  [
    'print',
    {
      title: () => t('Print worksheets'),
      load: () => import('./print/page.js').then((part) => part.PrintPage),
    },
  ],
  [
    'daily',
    {
      title: () => t('Daily puzzles'),
      load: () => import('./progress/daily-page.js').then((part) => part.DailyPage),
    },
  ],
  [
    'journey',
    {
      title: () => t('The journey'),
      load: () => import('./progress/journey-page.js').then((part) => part.JourneyPage),
    },
  ],
  ...GAMES.map(({ id, name }) => [id, { title: () => t(name), isFullScreen: true }] as const),
]);
