// A result's figures as text.
import type { GameResult } from '../core/result.js';
import { dayStyle } from '../i18n/day-style.js';
import type { Translate } from '../i18n/messages.js';
import type { ScoreBoardMessages } from './messages.js';
import { shownScore } from './ranking.js';

export interface Words {
  text: Translate<ScoreBoardMessages>;
  /** Absent for English, which writes dates as the browser does. */
  lang: string | undefined;
}

export const scoreText = (result: GameResult, { text }: Words): string =>
  result.bestScore ? text('share', { percent: shownScore(result) }) : String(result.score);

export const dateText = ({ endedAt }: GameResult, { lang }: Words): string =>
  new Date(endedAt).toLocaleDateString(lang && `${lang}-u-nu-latn`, dayStyle(endedAt));
