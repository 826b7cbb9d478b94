import {
  isBegun,
  missedQuestions,
  numbersOf,
  secondsOf,
  wrongCountOf,
  type ClassTable,
} from '../../../player/packs/class-table.js';
import { toCsv, type Cell } from '../../../player/packs/csv.js';
import { countWrong, type HandIn, type PuzzleSummary } from '../../../player/packs/hand-in.js';
import { download } from '../../../ui/files.js';
import { t } from './messages.js';

const TOTALS = ['finishedColumn', 'secondsColumn', 'helpColumn', 'wrongColumn'] as const;

/** A maze or Fit that is under way has no percentage, and 0 would say that it was not begun. */
function percentOf(puzzle: PuzzleSummary): Cell {
  if (puzzle.isFinished) return 100;
  return puzzle.percent === 0 && isBegun(puzzle) ? '' : Math.min(puzzle.percent, 99);
}

function cellsOf(row: HandIn): Cell[] {
  const missed = missedQuestions([row]).map(({ question, times }) => `${question} (${times})`);
  return [
    row.name,
    numbersOf(row, ({ isFinished }) => isFinished).length,
    secondsOf(row),
    numbersOf(row, ({ assisted }) => assisted).length,
    wrongCountOf(row),
    missed.join(' | '),
    ...row.puzzles.flatMap((puzzle) => [
      percentOf(puzzle),
      puzzle.seconds,
      Number(puzzle.assisted),
      countWrong(puzzle.wrong),
    ]),
  ];
}

/** A row for each pupil: the totals, and then four figures for each puzzle. */
export function downloadCsv({ title, rows }: ClassTable, puzzleTitles: string[]): Promise<boolean> {
  const figures = (['percentColumn', ...TOTALS.slice(1)] as const).map((key) => t(key));
  const headings = [
    t('pupilColumn'),
    ...TOTALS.map((key) => t(key)),
    t('wrongQuestions'),
    ...puzzleTitles.flatMap((puzzle, index) =>
      figures.map(
        (figure) => `${t('numberedPuzzle', { number: index + 1 })} (${puzzle}): ${figure}`,
      ),
    ),
  ];
  const csv = toCsv([headings, ...rows.map(cellsOf)], navigator.language);
  return download(new Blob([csv], { type: 'text/csv' }), title, 'csv');
}
