import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { gameById } from '../../games/registry.js';
import { addressOf } from '../../player/links.js';
import { gameName } from '../../player/titles.js';
import { t } from './messages.js';
import type { PageKind, Route } from './route.js';

const GAME_PAGE: PageKind = {
  title: ({ game }) => gameName(game!),
  load: ({ game }) => Promise.all([import('../pages/game/page.js'), game!.loadTag()]),
  // Unlike the cached pages, this one is made anew, so that its tag loads the latest game.
  render: (route) => keyed(route.game, html`<playtags-game .route=${route}></playtags-game>`),
  isFullScreen: true,
  hasOwnNotices: true,
};

const PAGES = new Map<string, PageKind>(
  Object.entries({
    '': {
      title: () => t('homeTitle'),
      load: () => import('../pages/home/page.js'),
      render: (route) => html`<playtags-home .route=${route}></playtags-home>`,
    },
    daily: {
      title: () => t('dailyTitle'),
      load: () => import('../pages/daily/page.js'),
      render: (route) => html`<playtags-daily .route=${route}></playtags-daily>`,
    },
    journey: {
      title: () => t('journey'),
      load: () => import('../pages/journey/page.js'),
      render: (route) => html`<playtags-journey .route=${route}></playtags-journey>`,
    },
    draw: {
      title: () => t('draw'),
      load: () => import('../pages/draw/page.js'),
      render: (route) => html`<playtags-draw .route=${route}></playtags-draw>`,
      isFullScreen: true,
    },
    print: {
      title: () => t('packsTitle'),
      load: () => import('../pages/print/page.js'),
      render: (route) => html`<playtags-print .route=${route}></playtags-print>`,
      takesPuzzle: true,
    },
    homework: {
      title: () => t('homeworkTitle'),
      load: () => import('../pages/homework/page.js'),
      render: (route) => html`<playtags-homework-page .route=${route}></playtags-homework-page>`,
      isFullScreen: true,
    },
    class: {
      title: () => t('classTitle'),
      load: () => import('../pages/class/page.js'),
      render: (route) => html`<playtags-class .route=${route}></playtags-class>`,
    },
    embed: {
      title: () => t('embedTitle'),
      load: () => import('../pages/embed/page.js'),
      render: (route) => html`<playtags-embed .route=${route}></playtags-embed>`,
      takesPuzzle: true,
    },
    scores: {
      title: () => t('highScores'),
      load: () => import('../pages/scores/page.js'),
      render: (route) => html`<playtags-scores .route=${route}></playtags-scores>`,
      hasOwnNotices: true,
    },
    credits: {
      title: () => t('credits'),
      load: () => import('../pages/credits/page.js'),
      render: (route) => html`<playtags-credits .route=${route}></playtags-credits>`,
    },
  } satisfies Record<string, PageKind>),
);

/** Gives nothing for an address that leads nowhere. */
export function routeOf(hash: string): Route | undefined {
  const { path, query } = addressOf(hash);
  const played = gameById(path);
  if (played) return { name: path, page: GAME_PAGE, game: played, query };
  const [name = '', gameId] = path.split('/');
  const page = PAGES.get(name);
  const game = page?.takesPuzzle ? gameById(gameId ?? '') : undefined;
  return page && (game ?? gameId === undefined) ? { name, page, game, query } : undefined;
}
