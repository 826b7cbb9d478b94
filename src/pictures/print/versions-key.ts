// The answers of all versions, as a table with a row for each version and a column for each letter.
import type { Size } from '../../core/geometry.js';
import { sum } from '../../core/statistics.js';
import { placed } from '../../core/svg.js';
import type { Picture } from '../model/picture.js';
import { CELL, coloredGrid } from './grids.js';
import { letterOf } from './lettering.js';
import { BOLD } from './question-panel.js';
import { batches, boxed, paragraph, row, space, stack, textWidth, type Piece } from './typeset.js';

const TYPE_MM = 3.2;
const ROW_MM = 4.5;
const MARGIN_MM = 1;
/** Columns widen by up to this much, to fill the page. */
const MOST_STRETCH = 1.6;
/** They narrow to this share, and their type with them, before a table is cut in two. */
const MOST_SQUEEZE = 0.85;
const GAP_MM = 4;
/** The finished picture takes what room is left on the last page, within these sides. */
const PICTURE_MM = { least: 16, most: 90 };

function tableRow(texts: string[], widths: number[], isHeading: boolean, isShaded: boolean): Piece {
  const style = { fill: isShaded ? '#eee' : 'none', stroke: '#bbb', 'stroke-width': 0.1 };
  const cells = texts.map((text, index) => {
    const width = widths[index]!;
    const size = TYPE_MM * Math.min(1, (width - MARGIN_MM) / textWidth(text, TYPE_MM));
    const words = paragraph(text, size, Infinity, isHeading || index === 0 ? BOLD : {});
    return boxed(words, { width, height: ROW_MM }, style);
  });
  return row(cells);
}

/** `answers` has a list for each version, from version 1. A table too large for the room is cut up. */
function tables(answers: string[][], { width, height }: Size, isHidden: boolean): Piece[] {
  const widthOf = (texts: string[]) =>
    Math.max(...texts.map((text) => textWidth(text, TYPE_MM))) + 2 * MARGIN_MM;
  const numberWidth = widthOf(['00']);
  const length = Math.max(...answers.map((list) => list.length));
  const columns = Array.from({ length }, (_, index) => {
    const texts = [letterOf(index), ...answers.map((list) => list[index] ?? '')];
    return { texts, width: Math.min(widthOf(texts), width - numberWidth) };
  });
  const versions = answers.map((_, index) => ({ number: index + 1, height: ROW_MM }));

  return batches(versions, 'height', height - ROW_MM).flatMap((someVersions) =>
    batches(columns, 'width', width / MOST_SQUEEZE - numberWidth).map((someColumns) => {
      const least = [numberWidth, ...someColumns.map((column) => column.width)];
      const widths = least.map((each) => each * Math.min(MOST_STRETCH, width / sum(least)));
      const rowOf = (number: number) => {
        const texts = [
          String(number || ''),
          ...someColumns.map(({ texts }) => (isHidden && number > 0 ? '?' : texts[number]!)),
        ];
        return tableRow(texts, widths, number === 0, number % 2 === 0);
      };
      return stack([0, ...someVersions.map(({ number }) => number)].map(rowOf));
    }),
  );
}

/** The content of each page of the key. With `isHidden`, each answer is a question mark. */
export function versionsKey(
  answers: string[][],
  picture: Picture | undefined,
  room: Size,
  isHidden: boolean,
): Piece[] {
  const pages = batches(tables(answers, room, isHidden), 'height', room.height, GAP_MM).map(
    (some) => stack(some, GAP_MM),
  );
  if (!picture) return pages;
  const left = room.height - pages.at(-1)!.height - GAP_MM;
  const last = left >= PICTURE_MM.least ? pages.pop()! : space(0, 0);
  const side = Math.min(PICTURE_MM.most, room.height - last.height - GAP_MM);
  const scale = side / (CELL * Math.max(picture.columns, picture.rows));
  const finished = {
    width: side,
    height: side,
    nodes: [placed(0, 0, scale, coloredGrid(picture))],
  };
  return [...pages, stack([last, finished], GAP_MM)];
}
