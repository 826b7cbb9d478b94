import { isolated } from '../../../core/bidi.js';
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
import type { MazePlan } from '../rules/plan.js';
import { SURPRISE } from '../rules/reveal/option.js';
import type { MazeSeries } from './maze-series.js';
import { finishMark, startMark, strokeNode } from './maze-svg.js';

/** Columns and rows of mazes, by how many share a page. */
export const ARRANGEMENTS = { 1: [1, 1], 2: [1, 2], 4: [2, 2], 6: [2, 3] } as const;

const GUTTER_MM = 8;
const CAPTION_MM = 6;
const TEXT_MM = 3.8;

export interface MazeSet {
  series: MazeSeries;
  count: number;
  perPage: keyof typeof ARRANGEMENTS;
  title: string;
  paper: Paper;
  firstNumber?: number;
  /** The first maze is being played, so the answers show it unsolved, and any other of its picture. */
  withholdsFirstAnswer?: boolean;
  /** Gives the code that opens a maze on screen. */
  codeFor?: ((plan: MazePlan) => Code | undefined) | undefined;
}

export type SheetWords = Record<'nameLine' | 'answers' | 'start' | 'finish' | 'shadePath', string>;

/** The answers have the same numbers as the puzzles. */
export function mazePages(set: MazeSet, words: SheetWords): { puzzles: Page[]; answers: Page[] } {
  const { series, perPage, paper, title } = set;
  const plans = series.plans(set.count);
  const givesFirstAway = (plan: MazePlan) =>
    plan === series.first || (plan.reveal !== undefined && plan.reveal !== SURPRISE);
  const pageFrom = (first: number, isAnswers: boolean): Page => {
    const mazes = plans.slice(first, first + perPage);
    const isSolved = (plan: MazePlan) =>
      isAnswers && !(set.withholdsFirstAnswer && givesFirstAway(plan));
    const page: Page = (use = 'paper') => {
      const content = mazes.map((plan, index) => {
        const caption = {
          number: first + index + (set.firstNumber ?? 1),
          code: isAnswers ? undefined : set.codeFor?.(plan),
        };
        const drawing = series.draw(plan, use === 'paper' && isSolved(plan));
        return inSlot(set, index, (room) =>
          numberedMaze(drawing, series.sizeOf(plan), caption, room),
        );
      });
      const note = isAnswers ? words.answers : words.nameLine;
      const task = series.first.reveal && !isAnswers ? words.shadePath : undefined;
      return sheet(paper, { title, note }, [...content, legend(paper, words, task)]);
    };
    page.steps = mazes.map((plan) => () => series.draw(plan, isSolved(plan)));
    return page;
  };
  const pages = (isAnswers: boolean) =>
    Array.from({ length: Math.ceil(set.count / perPage) }, (_, index) =>
      pageFrom(index * perPage, isAnswers),
    );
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
  drawing: SvgNode[],
  { width, height }: Size,
  { number, code }: { number: number; code: Code | undefined },
  room: Size,
): SvgNode[] {
  const captionMm = Math.max(CAPTION_MM, code?.side ?? 0);
  const scale = Math.min(room.width / width, (room.height - captionMm) / height);
  const x = (room.width - width * scale) / 2;
  const y = captionMm - CAPTION_MM + TEXT_MM;
  return [
    svgNode('text', { x, y, 'font-size': TEXT_MM, 'font-weight': 'bold' }, [String(number)]),
    ...(code
      ? [placed(Math.max(x + CAPTION_MM, room.width - x - code.side), 0, 1, [code.node])]
      : []),
    placed(x, captionMm, scale, drawing),
  ];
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
