import { isolated } from '../../../core/bidi.js';
import { placed, svgNode, type SvgNode } from '../../../core/svg.js';
import {
  isBook,
  LETTER_WIDTH,
  roomOn,
  sheet,
  widthInLetters,
  type Code,
  type Page,
  type Paper,
} from '../../../print/sheet.js';
import type { MazePlan } from '../rules/plan.js';
import { SURPRISE } from '../rules/reveal/option.js';
import type { MazeSeries } from './maze-series.js';
import { finishMark, startMark, strokeNode } from './maze-svg.js';
import {
  cellMmOf,
  GUTTER_MM,
  LEAST_CELL_MM,
  paginate,
  slotsOn,
  type MazePage,
  type PerPage,
  type Placing,
} from './slots.js';

const CAPTION_MM = 6;
const TEXT_MM = 3.8;
/** A book's answers save paper, as nobody writes on them. */
const BOOK_ANSWERS = {
  perPage: 6,
  captionMm: CAPTION_MM,
  leastCellMm: LEAST_CELL_MM.reading,
} as const;

export interface MazeSet {
  series: MazeSeries;
  /** The most on a page. */
  perPage: PerPage;
  title: string;
  paper: Paper;
  firstNumber?: number;
  /** The first maze is being played, so the answers show it unsolved, and any other of its picture. */
  withholdsFirstAnswer?: boolean;
  /** Gives the code that opens a maze on screen. */
  codeFor?: ((plan: MazePlan) => Code | undefined) | undefined;
}

export type SheetWords = Record<'nameLine' | 'answers' | 'start' | 'finish' | 'shadePath', string>;

const captionMmWith = (code?: Code) => Math.max(CAPTION_MM, code?.side ?? 0);

/** How a set's puzzles lie on its paper. */
export function placeMazes({ series, paper, perPage, codeFor }: Omit<MazeSet, 'title'>) {
  const placing: Placing = {
    paper,
    perPage,
    captionMm: captionMmWith(codeFor?.(series.planAt(0))),
    leastCellMm: LEAST_CELL_MM[series.plan.reveal ? 'shading' : 'line'],
  };
  const sizes = Array.from({ length: series.count }, (_, index) => series.sizeAt(index));
  const finestMm = Math.min(...sizes.map((size) => cellMmOf(size, { ...placing, perPage: 1 })));
  return {
    sizes,
    pages: paginate(sizes, placing),
    /** The width of a cell, if a maze is too fine even for a whole page. */
    tooFineMm: finestMm < placing.leastCellMm ? finestMm : undefined,
  };
}

/** The answers have the same numbers as the puzzles. */
export function mazePages(set: MazeSet, words: SheetWords): { puzzles: Page[]; answers: Page[] } {
  const { series, paper, title } = set;
  const givesFirstAway = (plan: MazePlan) =>
    plan === series.plan || (plan.reveal !== undefined && plan.reveal !== SURPRISE);
  const pageOf = (mazes: MazePage, isAnswers: boolean): Page => {
    const { first, perPage } = mazes;
    const length = Math.min(perPage, series.count - first);
    const indexes = Array.from({ length }, (_, slot) => first + slot);
    const draw = (index: number, use: 'paper' | 'preview') => {
      const plan = series.planAt(index);
      const isWithheld = set.withholdsFirstAnswer && givesFirstAway(plan);
      return series.draw(plan, isAnswers && use === 'paper' && !isWithheld);
    };
    const page: Page = (use = 'paper') => {
      const content = indexes.map((index) => {
        const code = isAnswers ? undefined : set.codeFor?.(series.planAt(index));
        return numberedMaze(set, mazes, index, draw(index, use), code);
      });
      const note = isAnswers ? words.answers : isBook(paper) ? '' : words.nameLine;
      const task = series.plan.reveal && !isAnswers ? words.shadePath : undefined;
      return sheet(paper, { title, note }, [...content, legend(paper, words, task)]);
    };
    page.steps = indexes.map((index) => () => draw(index, 'paper'));
    return page;
  };
  const { sizes, pages } = placeMazes(set);
  const answerPages = isBook(paper) ? paginate(sizes, { paper, ...BOOK_ANSWERS }) : pages;
  return {
    puzzles: pages.map((mazes) => pageOf(mazes, false)),
    answers: answerPages.map((mazes) => pageOf(mazes, true)),
  };
}

function numberedMaze(
  { series, paper, firstNumber = 1 }: MazeSet,
  { first, perPage }: MazePage,
  index: number,
  drawing: SvgNode[],
  code: Code | undefined,
): SvgNode {
  const { columns, width, height } = slotsOn(paper, perPage);
  const [slot, size, captionMm] = [index - first, series.sizeAt(index), captionMmWith(code)];
  const scale = cellMmOf(size, { paper, perPage, captionMm });
  const roomWidth = width - GUTTER_MM;
  const x = (roomWidth - size.width * scale) / 2;
  const y = captionMm - CAPTION_MM + TEXT_MM;
  const number = String(firstNumber + index);
  // A maze that has the page to itself stands in its middle.
  const spare = perPage === 1 ? height - GUTTER_MM - captionMm - size.height * scale : 0;
  return placed((slot % columns) * width, Math.floor(slot / columns) * height + spare / 2, 1, [
    svgNode('text', { x, y, 'font-size': TEXT_MM, 'font-weight': 'bold' }, [number]),
    ...(code
      ? [placed(Math.max(x + CAPTION_MM, roomWidth - x - code.side), 0, 1, [code.node])]
      : []),
    placed(x, captionMm, scale, drawing),
  ]);
}

function legend(paper: Paper, { start, finish }: SheetWords, task?: string): SvgNode {
  const entry = (x: number, mark: typeof startMark, word: string) =>
    placed(x, 0, TEXT_MM, [
      strokeNode(mark({ x: 0.4, y: -0.35 })),
      svgNode('text', { x: 1.1, 'font-size': 1 }, [isolated(word)]),
    ]);
  const widthOf = (word: string) => (widthInLetters(word) * LETTER_WIDTH + 2) * TEXT_MM;
  const { width, height } = roomOn(paper);
  const taskNode = (text: string) => {
    const room = width - widthOf(start) - widthOf(finish);
    const size = TEXT_MM * Math.min(1, room / widthOf(text));
    const attributes = { x: width, 'font-size': size, 'font-weight': 'bold', 'text-anchor': 'end' };
    return svgNode('text', attributes, [isolated(text)]);
  };
  return placed(0, height, 1, [
    entry(0, startMark, start),
    entry(widthOf(start), finishMark, finish),
    ...(task ? [taskNode(task)] : []),
  ]);
}
