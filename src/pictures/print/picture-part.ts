import { html, nothing } from 'lit';
import type { PrintLayout, PrintPart, PrintSetup } from '../../print/print-form.js';
import { rememberLast } from '../../print/remember-last.js';
import type { Code, Paper } from '../../print/sheet.js';
import type { DialogContext } from '../../ui/dialogs.js';
import { checkField, choiceField } from '../../ui/fields.js';
import { liveText } from '../../ui/live-text.js';
import { trim } from '../model/cells.js';
import { nameOfColor } from '../model/color-names.js';
import { withoutUnusedColors } from '../edit/edits.js';
import { labelFields } from '../components/label-fields.js';
import { isSumKind, type LabelKind } from '../model/label-kinds.js';
import { labelled, labelledIfPossible, type LabelledPicture } from '../model/labels.js';
import type { PictureMessages } from '../messages.js';
import type { NamedColor, Picture } from '../model/picture.js';
import { coarsen } from './coarsen.js';
import {
  CELL_SIZES,
  fitOf,
  fullSizePages,
  layOut,
  leastChildMm,
  picturePages,
  PROBLEM_SCALE,
  type PictureLayout,
} from './worksheets.js';

/** Gives the code that opens a picture on screen, once it has one. */
export type PictureCoder = (picture: Picture, labels: LabelKind) => Code | undefined;

export interface PrintedPicture {
  picture: Picture;
  labels: LabelKind;
  title: () => string;
  /** It has no page of answers, and its preview hides its outlines. */
  isMystery?: boolean;
}

/** One picture to print, with its labels and its size. */
export class PicturePart implements PrintPart {
  readonly puzzleCount = 1;
  readonly hasAnswersAtFirst = false;
  codeFor: PictureCoder | undefined;
  readonly #context: DialogContext<PictureMessages>;
  readonly #layout: PrintLayout;
  readonly #given: Picture;
  readonly #title: () => string;
  readonly #isMystery: boolean;
  readonly #fine = rememberLast((picture: Picture, labels: LabelKind) =>
    trim(labelledIfPossible(picture, labels)),
  );
  readonly #printed = rememberLast((given: Picture, labels: LabelKind, shrinking: number) => {
    const printed = shrinking < 1 ? withoutUnusedColors(coarsen(trim(given), shrinking)) : given;
    return { printed, picture: labelled(trim(printed), labels) };
  });
  readonly #nameOf = (entry: NamedColor) => nameOfColor(entry, this.#context.text);
  #picture: Picture;
  #labels: LabelKind;
  #isCoarse = false;

  constructor(
    context: DialogContext<PictureMessages>,
    layout: PrintLayout,
    { picture, labels, title, isMystery = false }: PrintedPicture,
  ) {
    this.#context = context;
    this.#layout = layout;
    this.#given = this.#picture = picture;
    this.#labels = labels;
    this.#title = title;
    this.#isMystery = isMystery;
  }

  get title(): string {
    return this.#title();
  }

  /** With its labels, and as fine as it was given. */
  get picture(): LabelledPicture {
    return labelledIfPossible(this.#picture, this.#labels);
  }

  fields(paper: Paper, onChange: () => void) {
    const { text } = this.#context;
    const scale = isSumKind(this.#labels) ? PROBLEM_SCALE : 1;
    const sizes = Object.entries(CELL_SIZES).map(([size, mm]): [string, string] => [
      size,
      text('millimetres', { value: Math.round(2 * mm * scale) / 2 }),
    ]);
    const onLabels = (labels: LabelKind) => {
      [this.#labels, this.#picture] = [labels, this.#given];
      onChange();
    };
    const onFewerColors = (fewer: Picture) => {
      this.#picture = fewer;
      onChange();
    };
    const onSize = (cellSize: string) => {
      this.#layout.cellSize = cellSize;
      onChange();
    };
    return html`${labelFields(this.#context, { picture: this.#picture, labels: this.#labels }, onLabels, onFewerColors)}
    ${choiceField(text('cellSize'), [['fit', text('onePage')], ...sizes], this.#cellSize, onSize)}
    ${this.#renderOffer(paper, onChange)}`;
  }

  fitOn(paper: Paper): number {
    return fitOf(this.#fineLayout(paper), this.#nameOf);
  }

  pages({ title, paper, firstNumber, isPack }: PrintSetup) {
    const { text } = this.#context;
    const shrinking = this.#isCoarse ? this.#shrinking(paper) : 1;
    const { printed, picture } = this.#printed(this.#picture, this.#labels, shrinking);
    const { puzzles, answers } = picturePages(
      {
        picture,
        code: this.codeFor?.(printed, this.#labels),
        cellSize: this.#cellSize,
        title,
        isMystery: this.#isMystery,
        number: isPack ? firstNumber : undefined,
        paper,
      },
      {
        nameLine: text('nameLine'),
        answers: text('answers'),
        nameOf: this.#nameOf,
        part: (part) => text('part', { ...part }),
      },
    );
    return { puzzles, answers: this.#isMystery ? [] : answers };
  }

  get #cellSize(): PictureLayout['cellSize'] {
    const { cellSize = '' } = this.#layout;
    return Object.hasOwn(CELL_SIZES, cellSize) ? (cellSize as keyof typeof CELL_SIZES) : 'fit';
  }

  #fineLayout(paper: Paper): PictureLayout {
    const code = this.codeFor?.(this.#picture, this.#labels);
    return {
      picture: this.#fine(this.#picture, this.#labels),
      paper,
      cellSize: this.#cellSize,
      code,
    };
  }

  /** Below 1, the share of its width at which the picture would suit a child on one page. */
  #shrinking(paper: Paper): number {
    if (this.#cellSize !== 'fit') return 1;
    const layout = this.#fineLayout(paper);
    return layOut(layout, this.#nameOf).cellMm / leastChildMm(layout.picture);
  }

  #describeCoarse(fine: PictureLayout): string {
    const { text } = this.#context;
    const { picture } = this.#printed(this.#picture, this.#labels, this.#shrinking(fine.paper));
    const { columns, rows } = picture;
    const value = Math.round(10 * layOut({ ...fine, picture }, this.#nameOf).cellMm) / 10;
    return `${text('gridSize', { columns, rows })} · ${text('millimetres', { value })}`;
  }

  #renderOffer(paper: Paper, onChange: () => void) {
    if (this.#shrinking(paper) >= 1) return nothing;
    const { text } = this.#context;
    const layout = this.#fineLayout(paper);
    const value = Math.floor(10 * layOut(layout, this.#nameOf).cellMm) / 10;
    const count = fullSizePages(layout.picture, this.#layout.paper, this.#nameOf, layout.code);
    const onCoarse = (isOn: boolean) => {
      this.#isCoarse = isOn;
      onChange();
    };
    return html`<div>
      ${checkField(text('coarser'), this.#isCoarse, onCoarse)}
      <p class="note">
        ${liveText(this.#isCoarse ? this.#describeCoarse(layout) : text('tooSmall', { value, count }))}
      </p>
    </div>`;
  }
}
