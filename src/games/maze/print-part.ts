import { randomSeed } from '../../core/ids.js';
import { puzzleKey, without } from '../../core/options.js';
import type { PackPart } from '../../print/pack-part.js';
import type { PrintRequest } from '../meta.js';
import { MazePart } from './dialogs/maze-part.js';
import { pickedReveal } from './dialogs/picked-reveal.js';
import { mazeMessages } from './messages.js';
import { optionsOf, planFrom } from './rules/options.js';
import { loadEveryReveal } from './rules/reveal/load.js';

export async function createPart(request: PrintRequest): Promise<PackPart> {
  const { options, isInPlay, layout, contextFor, codeOf } = request;
  const isGiven = Object.keys(options).length > 0;
  // The preview of a maze in fog would give it away, so that gets others of its kind.
  const shown = options.fog ? without(options, 'seed', 'fog') : options;
  const plan = planFrom({ seed: randomSeed(), ...(isGiven ? shown : { difficulty: 'medium' }) });
  if (plan.reveal) await loadEveryReveal();
  const part = new MazePart(contextFor(mazeMessages), layout, plan, request);
  part.codeFor = (each) => codeOf(puzzleKey(optionsOf(each)), () => optionsOf(each));
  part.choosePicture = (onPick) => request.pickPicture((pick) => onPick(pickedReveal(pick)));
  if (!isGiven) return { key: plan.seed, part };
  part.withholdsAnswer = isInPlay && 'seed' in shown;
  return { key: puzzleKey(options), part };
}
