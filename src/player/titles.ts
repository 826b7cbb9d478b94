// What a game, a visit, a rival and a result are called in the page's language.
import { formatTime } from '../core/clock.js';
import type { GameResult } from '../core/result.js';
import type { Occasion } from '../element/game-view.js';
import type { GameMeta } from '../games/meta.js';
import type { TextValues } from '../i18n/messages.js';
import { formatDate, translator } from '../i18n/page-text.js';
import { levelOf } from './journey.js';
import { t } from './messages.js';
import type { Rival } from './races.js';
import type { Visit } from './visit.js';

export const MOST_NAME_LETTERS = 24;

/** One of the texts in a game's `meta`. */
export const gameText = (game: GameMeta, key: string, values?: TextValues): string =>
  translator(game.id, game.messages)(key, values);

export const gameName = (game: GameMeta): string => gameText(game, 'name');

export const shortDate = (date: string): string =>
  formatDate(date, { month: 'short', day: 'numeric' });

/** Free play has no title but its puzzle's own. */
export function visitTitle(visit: Visit): string | undefined {
  if (visit.kind === 'level') return t('levelTitle', { level: visit.level });
  return visit.kind === 'daily' ? t('dailyOn', { day: shortDate(visit.date) }) : undefined;
}

/** For a tag's `occasion`: what its bar says, and that New game gives the same puzzle again. */
export function occasionOf(visit: Visit): Occasion | undefined {
  const title = visitTitle(visit) ?? (visit.race && gameName(visit.game));
  if (!title) return undefined;
  // A level is no contest: help in an earlier run never counts against it, even when it comes as a
  // challenge.
  const isLevel = levelOf(visit.game.id, visit.options) > 0;
  return { title, repeats: true, ...(!isLevel && { contest: visit.options }) };
}

export function rivalName({ name }: Rival): string {
  if (name === undefined) return t('yourBest');
  return [...String(name).trim()].slice(0, MOST_NAME_LETTERS).join('') || t('yourFriend');
}

export function describeResult(game: GameMeta, result: GameResult): string {
  return game.measure(result.options ?? {}) === 'time'
    ? formatTime(result.elapsedMs)
    : gameText(game, 'scoreInWords', { count: result.score });
}
