// What a puzzle is called. Names are worked out when they are shown, so they follow the language.
import type { Options } from '../core/options.js';
import type { GameResult } from '../core/result.js';
import { phraseIn, type Locale } from '../i18n/locales.js';
import { formatMessage, ownValue, type TextValues } from '../i18n/messages.js';
import type { Naming } from '../i18n/naming.js';
import { pictureIdOf } from '../pictures/picture-id.js';
import { naming as color } from './color/title.js';
import { naming as disks } from './disks/title.js';
import { naming as maze } from './maze/title.js';

const NAMINGS: Record<string, Naming> = { color, disks, maze };

/** Gives nothing for a game that is not ours. Without a `locale` the title is English. */
export function puzzleTitle(
  game: string,
  options: Options,
  locale: Locale | undefined,
  ownName?: string,
): string | undefined {
  const naming = ownValue(NAMINGS, game);
  if (!naming) return undefined;
  const text = (key: string, values?: TextValues) => {
    const phrase = phraseIn(locale, game, key);
    return phrase
      ? formatMessage(phrase, values, locale!.lang)
      : formatMessage(ownValue(naming.messages, key) ?? key, values);
  };
  return naming.title(options, text, ownName);
}

/** The name of a result's variant. Its `label` serves for an own picture, or a site's own game. */
export function resultTitle(
  { game, variant, label }: Pick<GameResult, 'game' | 'variant' | 'label'>,
  locale: Locale | undefined,
): string {
  const options = ownValue(NAMINGS, game)?.optionsOf(variant);
  return (options && puzzleTitle(game, options, locale, label)) ?? label ?? variant;
}

/** The id of the picture that a result is for, in a game that has pictures. */
export const pictureOfResult = ({ game, variant }: GameResult): string | undefined =>
  pictureIdOf(ownValue(NAMINGS, game)?.optionsOf(variant) ?? {});
