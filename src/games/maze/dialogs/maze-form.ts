// What the forms for a new maze and for printing hold, and how their choices bear on one another.
import { clamp } from '../../../core/checks.js';
import { parseOptions, parseOptionsOrThrow, type Options } from '../../../core/options.js';
import { DEFAULT_SIZE } from '../rules/choices.js';
import { mazeError } from '../rules/errors.js';
import {
  columnsFor,
  extrasOf,
  mazeParsers,
  PLAY_LIMITS,
  type MazePuzzle,
} from '../rules/options.js';
import { WORD_PREFIX } from '../rules/reveal/option.js';
import { revealOfWord } from '../word-reveal.js';

const NO_EXTRAS = { difficulty: '', outline: '', loops: '', bridges: '', reveal: '', fog: '' };
/** An outline is hard to know with fewer rows, or rings. */
const LEAST_OUTLINE = { rows: 18, rings: 12 };

/**
 * A kind of maze as it is typed. A circle has its rings in `columns`, and what is off is empty, as
 * is the size that a picture chooses.
 */
export type MazeForm = Record<'shape' | 'algorithm' | 'columns' | 'rows', string> &
  typeof NO_EXTRAS;

export function formOf(puzzle: MazePuzzle): MazeForm {
  const { shape, algorithm, columns, rows, rings } = puzzle;
  const size = { columns: String(columns ?? rings ?? ''), rows: String(rows ?? rings ?? '') };
  return { shape, algorithm, ...size, ...NO_EXTRAS, ...extrasOf(puzzle) };
}

/** The word in the form, if that is what its maze is to paint. */
export const wordOf = ({ reveal }: MazeForm): string | undefined =>
  reveal.startsWith(WORD_PREFIX) ? reveal.slice(WORD_PREFIX.length) : undefined;

function readRevealOf(form: MazeForm): string {
  const word = wordOf(form)?.trim();
  if (word === '') throw mazeError('no-word');
  return word ? revealOfWord(word) : form.reveal;
}

function valuesOf(form: MazeForm): Options {
  if (form.reveal && !form.columns) return form;
  const size = form.shape === 'circle' ? form.columns || '0' : `${form.columns}x${form.rows}`;
  return { ...form, size };
}

/** The outline, unless the size has no room for it. The form keeps it, as 2 may be on its way to 25. */
export function fittingOutline(form: MazeForm): string {
  return parseOptions(mazeParsers, valuesOf(form)).errors.has('outline') ? '' : form.outline;
}

/** Throws if the size is out of range, or the word cannot be painted. */
export function readForm(form: MazeForm): Options {
  const values = { ...valuesOf(form), outline: fittingOutline(form), reveal: readRevealOf(form) };
  return { size: '', ...NO_EXTRAS, ...parseOptionsOrThrow(mazeParsers, values) };
}

export function sideLimits({ shape }: MazeForm): { min: number; max: number } {
  return { min: 2, max: shape === 'circle' ? PLAY_LIMITS.rings : PLAY_LIMITS.side };
}

export function withinLimits(form: MazeForm): MazeForm {
  if (form.reveal) return form;
  const { min, max } = sideLimits(form);
  const within = (side: string) => String(clamp(Math.round(Number(side)), min, max));
  return { ...form, columns: within(form.columns), rows: within(form.rows) };
}

export function withSize(form: MazeForm, size: string): MazeForm {
  const [columns = '', rows = columns] = size.split('x');
  return { ...form, columns, rows };
}

/** A board that was as wide as it is high stays so. */
function withShape(form: MazeForm, shape: string): MazeForm {
  const rows = form.shape === 'circle' ? form.columns : form.rows;
  const isEven = form.columns === String(columnsFor(form.shape, Number(rows)));
  const columns = isEven ? String(columnsFor(shape, Number(rows))) : form.columns;
  const resized = withinLimits({ ...form, shape, columns, rows });
  if (shape === 'square') return resized;
  const algorithm = form.algorithm === 'division' ? 'kruskal' : form.algorithm;
  return { ...resized, algorithm, bridges: '' };
}

function withRoomForOutline(form: MazeForm): MazeForm {
  const isCircle = form.shape === 'circle';
  const least = LEAST_OUTLINE[isCircle ? 'rings' : 'rows'];
  const isSmall = Number(isCircle ? form.columns : form.rows) < least || !fittingOutline(form);
  return isSmall ? withSize(form, `${columnsFor(form.shape, least)}x${least}`) : form;
}

/** A picture chooses its own size, and needs plain squares. */
function withReveal(form: MazeForm, reveal: string): MazeForm {
  const { algorithm, fog } = form;
  const difficulty = form.difficulty === 'expert' ? 'hard' : form.difficulty;
  const kept = { algorithm, difficulty, fog };
  return { ...NO_EXTRAS, ...kept, shape: 'square', columns: '', rows: '', reveal };
}

/** Makes a choice, and drops whatever that rules out. */
export function changed(form: MazeForm, changes: Partial<MazeForm>): MazeForm {
  if (changes.reveal) return withReveal(form, changes.reveal);
  if (form.reveal && changes.shape)
    return changed(withSize({ ...form, reveal: '' }, DEFAULT_SIZE), changes);
  const needsSquares = changes.algorithm === 'division' || changes.bridges === 'on';
  const shape = needsSquares ? 'square' : (changes.shape ?? form.shape);
  const next = { ...(shape === form.shape ? form : withShape(form, shape)), ...changes };
  return changes.outline ? withRoomForOutline(next) : next;
}
