import { hasRightToLeft, isolated } from '../core/bidi.js';
import type { Size } from '../core/geometry.js';
import { placed, svgDocument, svgNode, type SvgNode } from '../core/svg.js';

/** In millimetres, as is everything on a sheet. */
const UPRIGHT_PAPERS = {
  a4: { width: 210, height: 297 },
  letter: { width: 215.9, height: 279.4 },
  '6x9': { width: 152.4, height: 228.6 },
};
export type UprightPaper = keyof typeof UPRIGHT_PAPERS;
/** A paper as it is used: upright, turned, or bound in a book. */
export type Paper = UprightPaper | `${UprightPaper} ${'landscape' | 'book'}`;

export const PAPERS = Object.fromEntries(
  Object.entries(UPRIGHT_PAPERS).flatMap(([name, { width, height }]) => [
    [name, { width, height }],
    [`${name} book`, { width, height }],
    [`${name} landscape`, { width: height, height: width }],
  ]),
) as Record<Paper, Size>;

export const isUprightPaper = (name: unknown): name is UprightPaper =>
  Object.hasOwn(UPRIGHT_PAPERS, String(name));
export const uprightOf = (paper: Paper) => paper.split(' ')[0] as UprightPaper;
/** A book's pages have numbers, and no line for a name. */
export const isBook = (paper: Paper): boolean => paper.endsWith('book');

/** Pages are made on demand, because a preview needs only one of what may be many. */
export interface Page {
  /** A preview shows no maze's solution, as someone may be playing that maze. */
  (use?: 'paper' | 'preview'): SvgNode;
  /** Slow work for the paper, which can be done piece by piece just before the page is drawn. */
  steps?: (() => unknown)[];
}

export interface Heading {
  title: string;
  /** Numbers that follow the title. */
  suffix?: string;
  note: string;
}

/** A QR code, `side` millimetres across with its quiet zone. */
export interface Code {
  side: number;
  node: SvgNode;
}

export const MARGIN_MM = 12;
/** What a book adds to the margin at its spine. */
export const BINDING_MM = 8;
const PAGE_NUMBER_MM = 4;
const HEADING_MM = 13;
const TITLE_MM = 6.5;
const NOTE_MM = 3.6;
/** A generous letter width as a share of the font size; a sheet cannot measure its text. */
export const LETTER_WIDTH = 0.62;

/** The room that a sheet has below its heading. */
export function roomOn(paper: Paper): Size {
  const { width, height } = PAPERS[paper];
  const [side, foot] = isBook(paper) ? [BINDING_MM, PAGE_NUMBER_MM] : [0, 0];
  return {
    width: width - 2 * MARGIN_MM - side,
    height: height - 2 * MARGIN_MM - HEADING_MM - foot,
  };
}

/** A paper is turned only for a clear gain. */
const LEAST_LANDSCAPE_GAIN = 1.1;

/** The way up that suits all the parts of a pack. Each tells how well it fits a paper. */
export function turnToFit(upright: UprightPaper, parts: { fitOn(paper: Paper): number }[]): Paper {
  const turned = `${upright} landscape` as const;
  const gains = parts.map((part) => part.fitOn(turned) / part.fitOn(upright));
  return Math.min(...gains) >= LEAST_LANDSCAPE_GAIN ? turned : upright;
}

const rightToLeft = (line: string) => `\u2067${line}\u2069`;

/** A page with a title where a line begins, a short note where it ends, and `content` below. */
export function sheet(paper: Paper, heading: Heading, content: SvgNode[]): SvgNode {
  const { title, suffix = '', note } = heading;
  const { width } = roomOn(paper);
  const titleRoom = width - (widthInLetters(note) + 2) * NOTE_MM * LETTER_WIDTH;
  const titleSize = Math.min(TITLE_MM, titleRoom / (widthInLetters(title + suffix) * LETTER_WIDTH));
  const y = TITLE_MM;
  const [left, right] = [{ y }, { x: width, y, 'text-anchor': 'end' }];
  // The note is in the reader's language, and so sets the direction. A book has no note, so its
  // title does.
  const isReversed = hasRightToLeft(note || title);
  const [start, end] = isReversed ? [right, left] : [left, right];
  const words = isolated(title) + suffix;
  return svgDocument(PAPERS[paper], { scale: 1, unit: 'mm' }, [
    placed(MARGIN_MM, MARGIN_MM, 1, [
      svgNode('text', { ...start, 'font-size': titleSize, 'font-weight': 'bold' }, [
        isReversed && suffix ? rightToLeft(words) : words,
      ]),
      svgNode('text', { ...end, 'font-size': NOTE_MM }, [isolated(note)]),
      placed(0, HEADING_MM, 1, content),
    ]),
  ]);
}

/** A turned sheet, rotated to lie on upright paper. Safari prints on no other. */
export function uprightSheet(drawing: SvgNode, paper: Paper): SvgNode {
  const { width, height } = PAPERS[paper];
  if (width < height) return drawing;
  const transform = `translate(0 ${width}) rotate(-90)`;
  return svgDocument({ width: height, height: width }, { scale: 1, unit: 'mm' }, [
    svgNode('g', { transform }, drawing.children),
  ]);
}

/** East Asian signs and emoji are about two letters wide. */
export function widthInLetters(text: string): number {
  return text.length + (text.match(/[\u2e80-\ud7ff]/g)?.length ?? 0);
}

const LETTER_REGIONS = /-(US|CA|MX|PH|CL|CO|VE)\b/i;
export const usualPaper = (): UprightPaper =>
  LETTER_REGIONS.test(navigator.language) ? 'letter' : 'a4';
