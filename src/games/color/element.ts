import type { PropertyDeclarations } from 'lit';
import { isWhole } from '../../core/checks.js';
import { parseOptions } from '../../core/options.js';
import { define } from '../../element/define.js';
import { GameElement, type GameState } from '../../element/game-element.js';
import { GALLERY } from '../../pictures/gallery/gallery.js';
import type { Picture } from '../../pictures/picture.js';
import { colorMessages, type ColorMessages } from './messages.js';
import { readColors, readColumns, sizeFrom, type ColorPuzzle } from './rules/options.js';
import type { Fill, Painting } from './rules/rules.js';
import { colorStyles } from './styles.js';
import { ColorPresenter } from './view.js';

export interface ColorByNumberState extends GameState {
  /** With its labels as they are on show. */
  picture: Readonly<Picture>;
  /** A palette index. */
  selected: number;
  /** A palette index for each cell, or -1 where it is unpainted. */
  filled: ArrayLike<number>;
  /** How many cells still need filling. */
  remaining: number;
  /** The same for each color of the palette. */
  remainingByColor: readonly number[];
  /** The keyboard's cell. */
  cursor: number;
}

/**
 * Color a grid by its labels: a gallery picture, a photo or a picture typed by hand.
 *
 * @tagname color-by-number
 * @csspart palette - The row of swatches.
 */
export class ColorByNumber extends GameElement<
  ColorPuzzle,
  Painting,
  Fill,
  ColorMessages,
  ColorPresenter
> {
  static override styles = colorStyles;
  static override properties: PropertyDeclarations = {
    picture: {},
    src: {},
    columns: {},
    colors: {},
    mode: {},
    labels: {},
  };
  /** Every text that `messages` can replace, in English. */
  static readonly defaultMessages: Readonly<ColorMessages> = colorMessages;
  /** The id, name and theme of each gallery picture. */
  static readonly gallery = GALLERY;

  /** A gallery id, or as a property, a `Picture` too. It wins over `src`. */
  declare picture?: string | Picture;
  /** The URL of an image or a picture file. */
  declare src?: string;
  /** How many cells across an image becomes, up to 256. */
  declare columns?: string | number;
  /** The most colors that an image keeps, from 2 to 64. */
  declare colors?: string | number;
  /** `guided` (the default), `auto` or `free`. */
  declare mode?: string;
  /** `numbers` (the default) or `letters`. */
  declare labels?: string;

  constructor() {
    super(ColorPresenter);
  }

  /** A snapshot of the game. */
  override get state(): ColorByNumberState {
    const { filled, remaining, remainingByColor } = this.presenter.play.session.state;
    const { picture, selected, cursor } = this.presenter.brush;
    return { ...super.state, picture, selected, filled, remaining, remainingByColor, cursor };
  }

  /** Selects a color by its palette index, and returns whether there is one. */
  selectColor(index: number): boolean {
    const isKnown = isWhole(index, 0, this.synced.play.session.puzzle.picture.palette.length - 1);
    if (isKnown) this.presenter.input.choose(index);
    return isKnown;
  }

  /** Fills a cell as a tap does, and returns whether it changed. */
  fill(cell: number): boolean {
    return this.#isCell(cell) && this.presenter.brush.fill(cell);
  }

  /** Fills a cell and all of its color that are joined to it, and returns whether any changed. */
  fillArea(cell: number): boolean {
    return this.#isCell(cell) && this.presenter.brush.fill(cell, { isArea: true });
  }

  /** Shows the next cell to fill, and returns it. */
  findCell(): number | undefined {
    return this.synced.input.jump();
  }

  /** Zooms in (above 1) or out (below 1). A factor of 0 shows the whole picture. */
  zoomBy(factor: number): void {
    this.synced.input.zoom.by(factor);
  }

  /** Shows a finished picture being painted again. */
  replay(): void {
    this.presenter.replay();
  }

  /** Puts an image or a picture file on the board, or rejects with the error that it also reports. */
  openFile(file: Blob, options?: { columns?: number; colors?: number }): Promise<void> {
    const given = { columns: this.columns, colors: this.colors };
    const usual = sizeFrom(
      parseOptions({ columns: readColumns, colors: readColors }, given).options,
    );
    const columns = options?.columns ?? usual.columns;
    const colors = options?.colors ?? usual.colors;
    return this.synced.play.loader.switchToFile(file, { columns, colors });
  }

  #isCell(cell: number): boolean {
    return isWhole(cell, 0, this.synced.play.session.state.filled.length - 1);
  }
}

define('color-by-number', ColorByNumber);

declare global {
  interface HTMLElementTagNameMap {
    'color-by-number': ColorByNumber;
  }
}
