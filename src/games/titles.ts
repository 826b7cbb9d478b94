/// <reference types="vite/types/importMeta.d.ts" />
// What a puzzle is called. Names are worked out when they are shown, so they follow the language.
import type { Options } from '../core/options.js';
import type { GameResult } from '../core/result.js';
import { phraseIn, type Locale } from '../i18n/locales.js';
import { formatMessage, ownValue, type TextValues } from '../i18n/messages.js';
import type { Naming } from '../i18n/naming.js';
import { pictureIdOf } from '../pictures/picture-id.js';

// The score board needs these too, and the registry would bring every game into a site's bundle.
const NAMINGS = import.meta.glob<Naming>('./*/title.ts', { eager: true, import: 'naming' });
const namingOf = (game: string): Naming | undefined => NAMINGS[`./${game}/title.ts`];

function textOf(game: string, { messages }: Naming, locale: Locale | undefined) {
  return (key: string, values?: TextValues) => {
    const phrase = phraseIn(locale, game, key);
    return phrase
      ? formatMessage(phrase, values, locale!.lang)
      : formatMessage(ownValue(messages, key) ?? key, values);
  };
}

/** The game's own name. A site's own game has only its id. */
export function gameTitle(game: string, locale: Locale | undefined): string {
  const naming = namingOf(game);
  return naming ? textOf(game, naming, locale)('name') : game;
}

/** Gives nothing for a game that is not ours. Without a `locale` the title is English. */
export function puzzleTitle(
  game: string,
  options: Options,
  locale: Locale | undefined,
  ownName?: string,
): string | undefined {
  const naming = namingOf(game);
  return naming?.title(options, textOf(game, naming, locale), ownName);
}

/** The name of a result's variant. Its `label` serves for an own picture, or a site's own game. */
export function resultTitle(
  { game, variant, label }: Pick<GameResult, 'game' | 'variant' | 'label'>,
  locale: Locale | undefined,
): string {
  const options = namingOf(game)?.optionsOf(variant);
  return (options && puzzleTitle(game, options, locale, label)) ?? label ?? variant;
}

/** The id of the picture that a result is for, in a game that has pictures. */
export const pictureOfResult = ({ game, variant }: GameResult): string | undefined =>
  pictureIdOf(namingOf(game)?.optionsOf(variant) ?? {});
