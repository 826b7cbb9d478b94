import { randomSeed } from '../../core/ids.js';
import { puzzleKey, without } from '../../core/options.js';
import type { PackPart, PartRequest } from '../../print/pack-part.js';
import { MazePart } from './dialogs/maze-part.js';
import { mazeMessages } from './messages.js';
import { optionsOf, planFrom } from './rules/options.js';

export function createPart({ options, layout, contextFor, codeOf }: PartRequest): PackPart {
  const isGiven = Object.keys(options).length > 0;
  // The preview of a maze in fog would give it away, so that gets others of its kind.
  const shown = options.fog ? without(options, 'seed', 'fog') : options;
  const plan = planFrom({ seed: randomSeed(), ...(isGiven ? shown : { difficulty: 'medium' }) });
  const part = new MazePart(contextFor(mazeMessages), layout, plan);
  part.codeFor = (each) => codeOf(puzzleKey(optionsOf(each)), () => optionsOf(each));
  return { key: isGiven ? puzzleKey(options) : plan.seed, part };
}
