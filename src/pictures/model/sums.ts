// Color by sums: each color has an answer, and each of its cells a problem with that answer.
import type { GameError } from '../../core/errors.js';
import { seededRandom, type Random } from '../../core/random.js';
import { pictureError } from './errors.js';
import { isSumKind, type LabelKind, type SumKind } from './label-kinds.js';
import { BLANK, countByColor, usedColorCount, type Picture } from './picture.js';

/** The screen keeps a pattern for each problem. */
const MOST_PROBLEMS_A_COLOR = 6;
const TABLE = 10;

const range = (from: number, to: number) =>
  Array.from({ length: Math.max(0, to - from + 1) }, (_, at) => from + at);

function problemsFor(answer: number, kind: SumKind): string[] {
  if (kind === 'times')
    return range(1, TABLE).flatMap((a) =>
      answer % a === 0 && answer / a <= TABLE ? `${a}×${answer / a}` : [],
    );
  const most = Number(kind.slice('sums-'.length));
  return [
    ...range(1, answer - 1).map((a) => `${a}+${answer - a}`),
    ...range(answer + 1, most).map((a) => `${a}−${a - answer}`),
  ];
}

/** The answers that more than one problem has. */
function answersOf(kind: SumKind): number[] {
  const all =
    kind === 'times' ? range(1, TABLE ** 2) : range(0, Number(kind.slice('sums-'.length)));
  return all.filter((answer) => problemsFor(answer, kind).length > 1);
}

/** Why a picture cannot have these labels, if it cannot. */
export function lacksAnswers(picture: Picture, kind: LabelKind): GameError | undefined {
  if (!isSumKind(kind)) return undefined;
  const [count, limit] = [usedColorCount(picture), answersOf(kind).length];
  return count > limit ? pictureError('too-few-answers', { count, limit }) : undefined;
}

function draw<Item>(items: Item[], count: number, random: Random): Item[] {
  const left = [...items];
  return range(1, Math.min(count, items.length)).flatMap(() => left.splice(random(left.length), 1));
}

/** The same for the same picture. A color that no cell has gets no answer. */
export function sumsOf(picture: Picture, kind: SumKind): { answers: string[]; problems: string[] } {
  const [count, limit] = [usedColorCount(picture), answersOf(kind).length];
  const lack = lacksAnswers(picture, kind);
  if (lack) throw lack;
  const cells = Array.from(picture.cells);
  const random = seededRandom(cells.filter((color) => color !== BLANK).join());
  // Zero makes dull problems, so it is the last resort.
  const pool = answersOf(kind).filter((answer) => answer > 0 || count === limit);
  const drawn = draw(pool, count, random).sort((a, b) => a - b);
  const answers = countByColor(picture).map((used) => (used ? drawn.shift() : undefined));
  const choices = answers.map((answer) =>
    answer === undefined ? [] : draw(problemsFor(answer, kind), MOST_PROBLEMS_A_COLOR, random),
  );
  // Each cell has another problem than the one of its color before it.
  const turns = answers.map(() => 0);
  const problems = cells.map((color) => {
    const own = choices[color];
    return own?.[(turns[color]! += 1 + random(own.length - 1)) % own.length] ?? '';
  });
  return { answers: answers.map((answer) => String(answer ?? '–')), problems };
}
