import { isWhole } from '../../../core/checks.js';
import type { Size } from '../../../core/geometry.js';
import { placed, svgNode, type SvgNode } from '../../../core/svg.js';
import {
  LETTER_WIDTH,
  roomOn,
  sheet,
  widthInLetters,
  type Code,
  type Page,
  type Paper,
} from '../../../print/sheet.js';
import { mazeError } from '../rules/errors.js';
import { buildMaze, layoutOf } from '../rules/maze.js';
import type { MazePlan } from '../rules/plan.js';
import { finishMark, mazeStrokes, startMark, strokeNode } from './maze-svg.js';

export const MAX_MAZES = 60;
/** Columns and rows of mazes, by how many share a page. */
export const ARRANGEMENTS = { 1: [1, 1], 2: [1, 2], 4: [2, 2], 6: [2, 3] } as const;

/** Above this many cells, two seeds as good as never give the same maze. */
const CELLS_THAT_MAY_REPEAT = 100;
const SEEDS_TO_TRY = 3000;
const GUTTER_MM = 8;
const CAPTION_MM = 6;
const TEXT_MM = 3.8;

export interface MazeSet {
  /** The first maze. The others have seeds that follow from its seed. */
  plan: MazePlan;
  count: number;
  perPage: keyof typeof ARRANGEMENTS;
  title: string;
  paper: Paper;
  firstNumber?: number;
  /** Gives the code that opens a maze on screen. */
  codeFor?: ((plan: MazePlan) => Code | undefined) | undefined;
}

export type SheetWords = Record<'nameLine' | 'answers' | 'start' | 'finish', string>;

export function differentPlans(plan: MazePlan, count: number): MazePlan[] {
  if (!isWhole(count, 1, MAX_MAZES)) throw mazeError('bad-count', { limit: MAX_MAZES });
  // Two columns of triangles make one and the same corridor, however long it is.
  const isCorridor = plan.shape === 'triangle' && plan.columns === 2;
  const mayRepeat = isCorridor || buildMaze(plan).cellCount <= CELLS_THAT_MAY_REPEAT;
  const plans = new Map<string, MazePlan>();
  for (let tried = 0; plans.size < count; tried++) {
    if (tried === SEEDS_TO_TRY) throw mazeError('too-few-mazes', { count: plans.size });
    const next = tried === 0 ? plan : { ...plan, seed: `${plan.seed}-${tried + 1}` };
    const likeness = mayRepeat ? layoutOf(buildMaze(next)).passages.join() : next.seed;
    if (!plans.has(likeness)) plans.set(likeness, next);
  }
  return [...plans.values()];
}

/** The answers have the same numbers as the puzzles. */
export function mazePages(set: MazeSet, words: SheetWords): { puzzles: Page[]; answers: Page[] } {
  const plans = differentPlans(set.plan, set.count);
  const pages = (isAnswers: boolean) =>
    Array.from({ length: Math.ceil(set.count / set.perPage) }, (_, page): Page => () => {
      const first = page * set.perPage;
      const mazes = plans.slice(first, first + set.perPage);
      const content = mazes.map((plan, index) => {
        const caption = {
          number: first + index + (set.firstNumber ?? 1),
          code: isAnswers ? undefined : set.codeFor?.(plan),
        };
        return inSlot(set, index, (room) => numberedMaze(plan, caption, room, isAnswers));
      });
      const note = isAnswers ? words.answers : words.nameLine;
      return sheet(set.paper, set.title, note, [...content, legend(set.paper, words)]);
    });
  return { puzzles: pages(false), answers: pages(true) };
}

/** The room for each maze of a page, gutters included. A turned page has its slots turned too. */
export function slotsOn(paper: Paper, perPage: MazeSet['perPage']) {
  const page = roomOn(paper);
  const [few, many] = ARRANGEMENTS[perPage];
  const [columns, rows] = page.width > page.height ? [many, few] : [few, many];
  return { columns, width: (page.width + GUTTER_MM) / columns, height: page.height / rows };
}

function inSlot(
  { paper, perPage }: MazeSet,
  index: number,
  draw: (room: Size) => SvgNode[],
): SvgNode {
  const { columns, width, height } = slotsOn(paper, perPage);
  const drawing = draw({ width: width - GUTTER_MM, height: height - GUTTER_MM });
  return placed((index % columns) * width, Math.floor(index / columns) * height, 1, drawing);
}

function numberedMaze(
  plan: MazePlan,
  { number, code }: { number: number; code: Code | undefined },
  room: Size,
  hasSolution: boolean,
): SvgNode[] {
  const maze = buildMaze(plan);
  const { width, height } = layoutOf(maze).grid;
  const captionMm = Math.max(CAPTION_MM, code?.side ?? 0);
  const scale = Math.min(room.width / width, (room.height - captionMm) / height);
  const x = (room.width - width * scale) / 2;
  const y = captionMm - CAPTION_MM + TEXT_MM;
  return [
    svgNode('text', { x, y, 'font-size': TEXT_MM, 'font-weight': 'bold' }, [String(number)]),
    ...(code
      ? [placed(Math.max(x + CAPTION_MM, room.width - x - code.side), 0, 1, [code.node])]
      : []),
    placed(x, captionMm, scale, mazeStrokes(maze, hasSolution, true).map(strokeNode)),
  ];
}

function legend(paper: Paper, { start, finish }: SheetWords): SvgNode {
  const entry = (x: number, mark: typeof startMark, word: string) =>
    placed(x, 0, TEXT_MM, [
      strokeNode(mark({ x: 0.4, y: -0.35 })),
      svgNode('text', { x: 1.1, 'font-size': 1 }, [word]),
    ]);
  const afterStart = (widthInLetters(start) * LETTER_WIDTH + 2) * TEXT_MM;
  return placed(0, roomOn(paper).height, 1, [
    entry(0, startMark, start),
    entry(afterStart, finishMark, finish),
  ]);
}
