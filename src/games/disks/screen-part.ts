import { html } from 'lit';
import { randomSeed } from '../../core/ids.js';
import { puzzleKey } from '../../core/options.js';
import type { PackPart, PartRequest, ScreenPart } from '../../print/pack-part.js';
import { choiceField } from '../../ui/fields.js';
import { diskMessages } from './messages.js';
import { countOf, MOST_PUZZLES } from './puzzles.js';
import { DIFFICULTIES, type Difficulty } from './rules/choices.js';
import { parseDifficulty } from './rules/options.js';

const COUNTS = Array.from({ length: MOST_PUZZLES }, (_, index) => String(index + 1));

/** A set of Fit puzzles in a pack. */
export function createPart(request: PartRequest): PackPart<ScreenPart> {
  const { text } = request.contextFor(diskMessages);
  const { seed = randomSeed() } = request.options;
  let difficulty = parseDifficulty(request.options.difficulty ?? 'easy');
  let count = String(countOf(request));

  const part: ScreenPart = {
    get title() {
      return text('fit');
    },
    get content() {
      return { options: { mode: 'fit', difficulty, seed }, series: { count } };
    },
    fields(onChange) {
      const levels = DIFFICULTIES.map((each): [Difficulty, string] => [each, text(each)]);
      const counts = COUNTS.map((each): [string, string] => [each, each]);
      const onDifficulty = (chosen: Difficulty) => {
        difficulty = chosen;
        onChange();
      };
      const onCount = (chosen: string) => {
        count = chosen;
        onChange();
      };
      return html`${choiceField(text('difficulty'), levels, difficulty, onDifficulty)}
      ${choiceField(text('fitCount'), counts, count, onCount)}`;
    },
  };
  return { key: puzzleKey(part.content.options), part };
}
