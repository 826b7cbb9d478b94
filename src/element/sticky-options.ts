// The player may pick another picture than a tag's attributes name. These rules say when it stays.
// `names` are a definition's `stickyOptions`, and `present` the options of the game on the board.
import { fits, isSamePuzzle, only, without, type Options } from '../core/options.js';

/** What stays when the attributes change: the picture, unless they now ask for another. */
export function keptOnChange(
  names: string[],
  present: Options,
  attributes: { before: Options; after: Options },
): Options {
  const wanted = only(attributes.after, ...names);
  const isUnnamed = Object.keys(wanted).length === 0;
  const isUnchanged = isSamePuzzle(wanted, only(attributes.before, ...names));
  return isUnnamed || (isUnchanged && fits(present, wanted)) ? only(present, ...names) : {};
}

/** The options of a new game. It has a new seed, unless that is part of a picture that was picked. */
export function optionsOfNewGame(names: string[], present: Options, attributes: Options): Options {
  const wanted = only(attributes, ...names);
  const isPicked = Object.keys(wanted).length === 0 || !fits(present, wanted);
  const picture = isPicked ? only(present, ...names) : wanted;
  return { ...without(attributes, ...names), ...without(present, 'seed'), ...picture };
}
