import { dsvFormat } from 'd3-dsv';

export interface Row {
  /** Where the row begins, counted from 1. */
  line: number;
  /** As it was written. */
  text: string;
  /** Trimmed, and without the empty ones at the end. */
  cells: string[];
}

/** In a tie the earlier one wins, since a cell is more likely to hold a comma than a tab. */
const DELIMITERS = ['\t', ';', '|', ','];

/** Reads a table that a spreadsheet saved or copied. Its delimiter is the one on the most lines. */
export function readTable(text: string): Row[] {
  const lines = text.replace(/^\ufeff/, '').split(/\r\n?|\n/);
  const counts = DELIMITERS.map((each) => lines.filter((line) => line.includes(each)).length);
  const format = dsvFormat(DELIMITERS[counts.indexOf(Math.max(...counts))]!);
  // A quote that is never closed must not swallow the lines after it.
  const hasLoneQuote = text.split('"').length % 2 === 0;
  const parts = hasLoneQuote ? lines : [lines.join('\n')];
  let end = 0;
  return parts
    .flatMap((part) => format.parseRows(part || ' '))
    .map((written) => {
      const start = end;
      end += written.join().split('\n').length;
      const cells = written.map((cell) => cell.trim());
      cells.length = cells.findLastIndex(Boolean) + 1;
      return { line: start + 1, text: lines.slice(start, end).join(' ').trim(), cells };
    });
}
