import { html, nothing } from 'lit';
import { without } from '../../core/options.js';
import type { PrintSetup } from '../../print/pack-part.js';
import { rememberLast } from '../../print/remember-last.js';
import { uprightOf, type Paper } from '../../print/sheet.js';
import { choiceField } from '../../ui/fields.js';
import { withoutUnusedColors } from '../edit/edits.js';
import { trim } from '../model/cells.js';
import { nameOfColor } from '../model/color-names.js';
import { labelled, type LabelKind } from '../model/labels.js';
import type { NamedColor } from '../model/picture.js';
import { coarseField } from './coarse-field.js';
import { coarsen } from './coarsen.js';
import type { Sheets, Subject } from './sheets.js';
import {
  CELL_SIZES,
  fitOf,
  fullSizePages,
  layOut,
  LEAST_CHILD_MM,
  picturePages,
  type PictureLayout,
} from './worksheets.js';

/** A picture whose cells have the numbers or letters of their colors. */
export class LabelSheets implements Sheets {
  readonly #subject: Subject;
  readonly #fine = rememberLast((labels: LabelKind) =>
    labelled(trim(this.#subject.picture), labels),
  );
  readonly #coarse = rememberLast((shrinking: number) =>
    withoutUnusedColors(coarsen(trim(this.#subject.picture), shrinking)),
  );
  readonly #nameOf = (entry: NamedColor) => nameOfColor(entry, this.#subject.text);

  constructor(subject: Subject) {
    this.#subject = subject;
  }

  fields(paper: Paper, onChange: () => void) {
    const subject = this.#subject;
    const { text } = subject;
    const sizes = Object.entries(CELL_SIZES).map(([size, value]): [string, string] => [
      size,
      text('millimetres', { value }),
    ]);
    const kinds = { numbers: text('numbers'), letters: text('letters') };
    const onLabels = (labels: string) => {
      subject.options = {
        ...without(subject.options, 'labels'),
        ...(labels !== 'numbers' && { labels }),
      };
      onChange();
    };
    const onSize = (cellSize: string) => {
      subject.printing = { ...subject.printing, cellSize };
      onChange();
    };
    return html`${choiceField(text('labels'), kinds, this.#labels, onLabels)}
    ${choiceField(text('cellSize'), [['fit', text('onePage')], ...sizes], this.#cellSize, onSize)}
    ${this.#shrinking(paper) < 1 ? this.#renderOffer(paper, onChange) : nothing}`;
  }

  fitOn(paper: Paper): number {
    return fitOf(this.#fineLayout(paper), this.#nameOf);
  }

  pages({ title, paper, firstNumber, isPack }: PrintSetup) {
    const { text, isMystery } = this.#subject;
    const { puzzles, answers } = picturePages(
      { ...this.#layout(paper), title, isMystery, number: isPack ? firstNumber : undefined },
      {
        nameLine: text('nameLine'),
        answers: text('answers'),
        nameOf: this.#nameOf,
        part: (part) => text('part', { ...part }),
      },
    );
    return { puzzles, answers: isMystery ? [] : answers };
  }

  get #labels(): LabelKind {
    return this.#subject.options.labels === 'letters' ? 'letters' : 'numbers';
  }

  get #cellSize(): PictureLayout['cellSize'] {
    const { cellSize = '' } = this.#subject.printing;
    return Object.hasOwn(CELL_SIZES, cellSize) ? (cellSize as keyof typeof CELL_SIZES) : 'fit';
  }

  get #isCoarse(): boolean {
    return this.#subject.printing.coarse === 'on';
  }

  #fineLayout(paper: Paper): PictureLayout {
    const code = this.#subject.codeFor?.(this.#subject.options);
    return { picture: this.#fine(this.#labels), paper, cellSize: this.#cellSize, code };
  }

  #layout(paper: Paper): PictureLayout {
    const shrinking = this.#isCoarse ? this.#shrinking(paper) : 1;
    if (shrinking >= 1) return this.#fineLayout(paper);
    const coarse = this.#coarse(shrinking);
    const code = this.#subject.codeFor?.(this.#subject.options, coarse);
    return { picture: labelled(trim(coarse), this.#labels), paper, cellSize: 'fit', code };
  }

  /** Below 1, the share of its width at which the picture would suit a child on one page. */
  #shrinking(paper: Paper): number {
    if (this.#cellSize !== 'fit') return 1;
    return layOut(this.#fineLayout(paper), this.#nameOf).cellMm / LEAST_CHILD_MM;
  }

  #renderOffer(paper: Paper, onChange: () => void) {
    const layout = this.#layout(paper);
    const { picture: grid, code } = layout;
    const warning = (value: number) => {
      const count = fullSizePages(grid, uprightOf(paper), this.#nameOf, code);
      return this.#subject.text('tooSmall', { value, count });
    };
    const { cellMm } = layOut(layout, this.#nameOf);
    return coarseField(this.#subject, { isOn: this.#isCoarse, grid, cellMm, warning }, onChange);
  }
}
