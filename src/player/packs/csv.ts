// A table as a file that a spreadsheet opens as it was meant.
import { dsvFormat } from 'd3-dsv';

export type Cell = string | number;

/** Without it, Excel does not take a file for UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';

/** What a spreadsheet would take for a formula, a number, a date or a truth value. `6 × 7 (2)` is none. */
const NOT_TEXT =
  /^(?:(?!\p{Nd}.* \(\d+\)$)\P{L}|(?:true|false)\s*$|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*[ ./-]*\d)/iu;
/** A spreadsheet that expects another separator begins a cell there. */
const INNER_FORMULA = /([,;\t\r\n][ "]*)([=+@-])/g;

function asText(text: string): string {
  const guarded = text.replace(INNER_FORMULA, "$1'$2");
  return NOT_TEXT.test(guarded) ? `'${guarded}` : guarded;
}

/** Where numbers have a decimal comma, Excel expects semicolons between cells. */
export function toCsv(rows: Cell[][], lang: string): string {
  const separator = (0.5).toLocaleString(lang).includes(',') ? ';' : ',';
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? asText(cell) : String(cell))),
  );
  return `${BYTE_ORDER_MARK}${dsvFormat(separator).formatRows(cells)}\n`;
}
