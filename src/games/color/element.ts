import type { PropertyDeclarations } from 'lit';
import { isWhole } from '../../core/checks.js';
import { stopIfCancelled } from '../../core/loading.js';
import { parseOptions } from '../../core/options.js';
import { SWITCH } from '../../element/controllers/attributes.js';
import { define } from '../../element/define.js';
import { GameElement, type GameState } from '../../element/game-element.js';
import { fetchingScreen } from '../../element/lazy-screen.js';
import { GALLERY } from '../../pictures/gallery/catalog.js';
import { imageOptionsFrom, imageParsers } from '../../pictures/image-options.js';
import { loadPicture } from '../../pictures/formats/load-picture.js';
import { PictureLibrary } from '../../pictures/library.js';
import type { Picture } from '../../pictures/model/picture.js';
import { patternMessages, PATTERNS } from '../../pictures/patterns/catalog.js';
import type { Question } from '../../pictures/questions/question.js';
import { answer } from './answer.js';
import { defineColoring } from './definition.js';
import { fill } from './intents.js';
import { colorMessages, puzzleLabel, type ColorMessages } from './messages.js';
import { PictureSource } from './picture-source.js';
import { questionScreen } from './questions/loading.js';
import type { ColorPuzzle } from './rules/options.js';
import type { Painting } from './rules/painting.js';
import type { ColorMove } from './rules/rules.js';
import { colorStyles } from './styles.js';
import { ColorView } from './view.js';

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
  /** Without their answers. It is empty for a picture that has none. */
  questions: { question: string; isAnswered: boolean }[];
}

/**
 * Color a grid by its labels: a gallery picture, a generated one, a photo or a picture typed by hand.
 *
 * @tagname color-by-number
 * @slot print - The end of the form in Print worksheets.
 * @csspart palette - The row of swatches.
 * @csspart question - The question with its field. It stays with `controls="none"`.
 */
export class ColorByNumber extends GameElement<
  ColorPuzzle,
  Painting,
  ColorMove,
  ColorMessages,
  ColorView
> {
  static override styles = colorStyles;
  static override properties: PropertyDeclarations = {
    picture: {},
    src: {},
    columns: {},
    colors: {},
    kind: {},
    background: {},
    pattern: {},
    size: {},
    seed: {},
    mode: {},
    labels: {},
    questions: {},
    version: {},
    mystery: SWITCH,
  };
  /** Every text that `messages` can replace, in English. */
  static readonly defaultMessages: Readonly<ColorMessages> = colorMessages;
  /** The id, name and theme of each gallery picture. */
  static readonly gallery = GALLERY;
  /** The id and name of each family of generated pictures. */
  static readonly patterns: readonly { id: string; name: string }[] = PATTERNS.map((id) => ({
    id,
    name: patternMessages[id],
  }));

  /** A gallery id or a packed picture, or as a property, a `Picture` too. It wins over `src` and `pattern`. */
  declare picture?: string | Picture;
  /** The URL of an image or a picture file. It wins over `pattern`. */
  declare src?: string;
  /** How many cells across an image becomes, up to 256. */
  declare columns?: string | number;
  /** The most colors that an image keeps, from 2 to 64. */
  declare colors?: string | number;
  /** What an image is: `auto` (the default), `photo`, `drawing` or `pixels`. */
  declare kind?: string;
  /** `keep` (the default), `blank` to drop an image's plain background, or `auto` to do as the import dialog does. */
  declare background?: string;
  /** Generates a picture: `mandala`, `quilt`, `landscape`, `stained-glass` or `town`. */
  declare pattern?: string;
  /** Of a `pattern`: `small`, `medium` (the default) or `large`, for about 900, 3,600 or 9,000 cells. */
  declare size?: string;
  /** Any text. It always gives the same picture of a `pattern` and `size`, and the same `questions`. Without it, each is new. */
  declare seed?: string | number;
  /** `guided` (the default), `auto` or `free`. */
  declare mode?: string;
  /** `numbers` (the default) or `letters`. `sums-10`, `sums-20`, `sums-100` and `times` are names for presets of `questions`. */
  declare labels?: string;
  /** A preset such as `add:20` or `times:6,7`, or as a property, a list too. Answers then fill the cells, and `mode` and `labels` do not apply. */
  declare questions?: string | Question[];
  /** From 1 to 9999, for other `questions` on the same picture with the same `seed`. */
  declare version?: string | number;

  /** `on` shows neither the name nor a preview of a gallery `picture`, or of a `pattern` with a `seed`, until it is colored. */
  declare mystery?: string | boolean;

  readonly #pictures: PictureSource;

  constructor() {
    const pictures = new PictureSource(() => new PictureLibrary(this.controller.loader.stores));
    const hasFixedLabels = () =>
      Boolean(this.attributeOptions.labels ?? this.attributeOptions.questions);
    const definition = defineColoring(pictures, () => this.attributeOptions);
    super({
      definition: fetchingScreen(definition, questionScreen, ({ questions }) => Boolean(questions)),
      messages: colorMessages,
      label: puzzleLabel,
      createView: (context) => new ColorView(context, pictures, hasFixedLabels),
    });
    this.#pictures = pictures;
  }

  /** A snapshot of the game. */
  override get state(): ColorByNumberState {
    const { filled, remaining, remainingByColor, quiz } = this.controller.session.state;
    const { picture, selected, cursor } = this.view.brush;
    const questions = (quiz?.questions ?? []).map(({ question }, index) => ({
      question,
      isAnswered: quiz!.isAnswered[index]!,
    }));
    return {
      ...super.state,
      picture,
      selected,
      filled,
      remaining,
      remainingByColor,
      cursor,
      questions,
    };
  }

  /** Answers an open question by its index, and returns whether that was right. Only this fills its cells. */
  answer(index: number, text: string | number): boolean {
    this.sync();
    return Number.isInteger(index) && answer(this.controller, index, String(text ?? ''));
  }

  /** Selects a color by its palette index, and returns whether there is one. */
  selectColor(index: number): boolean {
    this.sync();
    const isKnown = isWhole(index, 0, this.view.brush.picture.palette.length - 1);
    if (isKnown) this.view.coloring.select(index);
    return isKnown;
  }

  /** Fills a cell as a tap does, and returns whether it changed. */
  fill(cell: number): boolean {
    return this.#fill(cell, false);
  }

  /** Fills a cell and all of its color that are joined to it, and returns whether any changed. */
  fillArea(cell: number): boolean {
    return this.#fill(cell, true);
  }

  /** Shows the next cell to fill, and returns it. */
  findCell(): number | undefined {
    this.sync();
    return this.view.coloring.jump();
  }

  /** Zooms in (above 1) or out (below 1). A factor of 0 shows the whole picture. */
  zoomBy(factor: number): void {
    this.sync();
    this.view.coloring.zoom.by(factor);
  }

  /** Puts an image or a picture file on the board, or rejects with the error that it also reports. */
  async openFile(
    file: Blob,
    options?: {
      columns?: number;
      colors?: number;
      kind?: 'auto' | 'photo' | 'drawing' | 'pixels';
      background?: 'auto' | 'keep' | 'blank';
    },
  ): Promise<void> {
    this.sync();
    const { loader, session, status } = this.controller;
    const { columns, colors, kind, background } = this;
    const usual = imageOptionsFrom(
      parseOptions(imageParsers, { columns, colors, kind, background }).options,
    );
    const chosen = {
      columns: options?.columns ?? usual.columns,
      colors: options?.colors ?? usual.colors,
      kind: options?.kind ?? usual.kind,
      background: options?.background ?? usual.background,
    };
    const mode = (status === 'loading' && this.attributeOptions.mode) || session.puzzle.mode;
    const pictures = this.#pictures;
    await this.explained(
      loader.switchTo(async (run) => {
        const picture = await loadPicture(file, chosen, run);
        stopIfCancelled(run.signal);
        return { picture: pictures.hold(picture, await pictures.library.add(picture)), mode };
      }),
    );
    // The picture may have had a game already, under another name.
    await pictures.follow(this.controller.session.puzzle);
    this.board.refresh();
  }

  #fill(cell: number, isArea: boolean): boolean {
    this.sync();
    const { filled } = this.controller.session.state;
    return isWhole(cell, 0, filled.length - 1) && fill(this.controller, cell, { isArea });
  }
}

define('color-by-number', ColorByNumber);

declare global {
  interface HTMLElementTagNameMap {
    'color-by-number': ColorByNumber;
  }
}
