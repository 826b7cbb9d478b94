// How the fields of an embedded puzzle bear on one another.
import { parseOptions, type OptionParser, type Options } from '../../../core/options.js';
import type { GameMeta } from '../../../games/meta.js';

interface Form {
  game: GameMeta;
  fields: Options;
  parsers: Record<string, OptionParser>;
}

export function withoutDefaults(game: GameMeta, options: Options): Options {
  const isNeeded = ([name, value]: [string, string]) =>
    value && name in game.fields && value !== game.fields[name]!.default;
  return Object.fromEntries(Object.entries(options).filter(isNeeded));
}

export const isInUse = (game: GameMeta, fields: Options, name: string): boolean => {
  const { onlyInMode, onlyWith, notWith } = game.fields[name]!;
  if (notWith && fields[notWith]) return false;
  if (onlyWith?.every((other) => !fields[other])) return false;
  return !onlyInMode || onlyInMode === (fields.mode ?? game.fields.mode?.default);
};

/** The newest choice stands, and each older one that it rules out is dropped. */
export function withField({ game, fields, parsers }: Form, name: string, value: string): Options {
  let kept = { [name]: value };
  for (const [other, older] of Object.entries(fields)) {
    const tried = { [other]: older, ...kept };
    const isKept = isInUse(game, { ...fields, ...tried }, other);
    if (isKept && parseOptions(parsers, tried).errors.size === 0) kept = tried;
  }
  const inOrder = Object.keys(game.fields).map((each): [string, string] => [
    each,
    kept[each] ?? '',
  ]);
  return withoutDefaults(game, Object.fromEntries(inOrder));
}
