// A player may choose another kind of game than a tag's attributes describe. Its view then names
// those attributes, so that the next visit resumes it unless the page has changed them.
import type { AnyDefinition } from '../core/definition.js';
import { fits, puzzleKey, type Options } from '../core/options.js';
import type { SavedView } from '../core/saved-game.js';
import type { GameSummary } from '../storage/summary.js';

/** Attributes that name one puzzle always open it. */
function namesPuzzle(definition: AnyDefinition, attributes: Options): boolean {
  const names = ['seed', 'picture', ...(definition.source?.names ?? [])];
  return names.some((name) => attributes[name] !== undefined);
}

/** What to add to the view of a game with these `options`. */
export function markOwnChoice(
  definition: AnyDefinition,
  attributes: Options,
  options: Options,
): SavedView {
  const isOwn = !fits(options, attributes) && !namesPuzzle(definition, attributes);
  return isOwn ? { chosenOver: puzzleKey(attributes) } : {};
}

export const isOwnChoice = ({ isUnderway, view }: GameSummary, attributes: Options): boolean =>
  isUnderway && view.chosenOver === puzzleKey(attributes);
