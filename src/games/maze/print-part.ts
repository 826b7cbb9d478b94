import { randomSeed } from '../../core/ids.js';
import { puzzleKey, without } from '../../core/options.js';
import type { PackPart, PartRequest } from '../../print/pack-part.js';
import { MazePart } from './dialogs/maze-part.js';
import { mazeMessages } from './messages.js';
import { optionsOf, planFrom } from './rules/options.js';

export function createPart(request: PartRequest): PackPart {
  const { options, isInPlay, layout, contextFor, codeOf } = request;
  const isGiven = Object.keys(options).length > 0;
  // The preview of a maze in fog would give it away, so that gets others of its kind.
  const shown = options.fog ? without(options, 'seed', 'fog') : options;
  const plan = planFrom({ seed: randomSeed(), ...(isGiven ? shown : { difficulty: 'medium' }) });
  const part = new MazePart(contextFor(mazeMessages), layout, plan);
  part.codeFor = (each) => codeOf(puzzleKey(optionsOf(each)), () => optionsOf(each));
  if (!isGiven) return { key: plan.seed, part };
  part.withholdsAnswer = isInPlay && 'seed' in shown;
  return { key: puzzleKey(options), version: String(part.withholdsAnswer), part };
}
