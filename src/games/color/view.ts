import type { Context } from '../../canvas/shapes.js';
import type { Colors } from '../../canvas/theme.js';
import { ZoomCamera } from '../../canvas/zoom-camera.js';
import { clamp } from '../../core/checks.js';
import type { Change } from '../../element/change.js';
import {
  hasControls,
  isFixed,
  newGameButton,
  padButton,
} from '../../element/frame/common-controls.js';
import type { Choices, Ending, GameView } from '../../element/game-view.js';
import { openLazily } from '../../element/lazy-dialog.js';
import { nameOfColor } from '../../pictures/model/color-names.js';
import { lacksAnswers } from '../../pictures/model/sums.js';
import type { Picture } from '../../pictures/model/picture.js';
import type { Button, Fact } from '../../ui/controls.js';
import { acceptFiles } from '../../ui/file-drop.js';
import { Brush } from './brush.js';
import type { ColorContext } from './context.js';
import {
  optionsButton,
  picturesButton,
  renderPad,
  toolButtons,
  worksheetsButton,
} from './controls.js';
import { ColorDrawing, effects } from './drawing.js';
import { ColorEnding } from './ending.js';
import { importFile } from './import-file.js';
import { ColorInput } from './input.js';
import { Palette } from './palette.js';
import type { PictureSource } from './picture-source.js';
import type { Painting } from './rules/painting.js';
import type { Fill } from './rules/rules.js';
import { describeColor, describeCursor, describeMove } from './speech.js';

export class ColorView implements GameView<Fill> {
  readonly camera: ZoomCamera;
  readonly brush: Brush;
  readonly input: ColorInput;
  readonly #context: ColorContext;
  readonly #pictures: PictureSource;
  readonly #hasFixedLabels: () => boolean;
  readonly #palette: Palette;
  readonly #ending: ColorEnding;
  #drawing: ColorDrawing | undefined;
  /** The picture that the drawing was made for, with its labels. */
  #drawn: Picture | undefined;

  constructor(context: ColorContext, pictures: PictureSource, hasFixedLabels: () => boolean) {
    this.#hasFixedLabels = hasFixedLabels;
    this.#context = context;
    this.#pictures = pictures;
    this.camera = new ZoomCamera(context.board.surface);
    this.brush = new Brush(context);
    this.input = new ColorInput(context, this.camera, this.brush, (at) =>
      Boolean(this.#drawing?.isOnPointer(at)),
    );
    this.#palette = new Palette(context, this.brush, this.input);
    this.#ending = new ColorEnding(context, this.brush, pictures);
    acceptFiles(
      context.board.host,
      () => hasControls(context) && !isFixed(context),
      (file) => importFile(context, pictures, file),
    );
  }

  /** A very wide or tall picture is played zoomed in, and needs room for that. */
  get aspect(): number {
    const { columns, rows } = this.#painting.puzzle.picture;
    return clamp(columns / rows, 0.75, 1.5);
  }

  onChange(change: Change<Fill>): void {
    const { puzzle, remaining } = this.#painting;
    const { library } = this.#pictures;
    this.#palette.onChange(change);
    if (change.type === 'open' || change.type === 'move')
      effects.prefetch(this.#context.board.loop.wake);
    if (change.type === 'open') {
      this.brush.showsCursor = false;
      this.#startDrawing();
      void this.#pictures.follow(puzzle).then(() => this.#context.board.refresh());
      void this.#ending.recall();
      if (this.brush.isMystery) library.mysteries.add(puzzle.id);
    }
    if (change.type === 'move') this.#drawing?.land(change.action);
    if (change.type === 'move' && typeof change.action === 'string') this.input.followHistory();
    if (remaining > 0) return;
    if (change.type === 'move') this.#drawing?.finish();
    if (change.type === 'move' || change.type === 'open') void this.#ending.begin();
  }

  replay(): void {
    const drawing = this.#drawing;
    void openLazily(this.#context, effects.load, ({ TimeLapse }) => drawing?.replay(TimeLapse));
  }

  isRewarded(change: Change<Fill>): boolean {
    const isFill = change.type === 'move' && typeof change.action !== 'string';
    return isFill && change.previousView.selected !== this.brush.selected;
  }

  update(elapsedMs: number): boolean {
    if (this.#drawn !== this.brush.picture) this.#startDrawing();
    return this.#drawing?.update(elapsedMs) ?? false;
  }

  draw(context: Context, colors: Colors): void {
    this.#drawing?.draw(context, colors);
  }

  describePosition(): string {
    return `${describeCursor(this.#context, this.brush)} ${describeColor(this.#context, this.brush)}`;
  }

  describeChange(change: Change<Fill>): string | undefined {
    if (change.type === 'move') {
      return `${describeMove(this.#context, this.brush, change)} ${this.describePosition()}`.trim();
    }
    const { text } = this.#context;
    if (change.type === 'view' && 'fillsAreas' in change.changes)
      return `${text('tool')}: ${text(this.brush.tool)}`;
    const isOnlyColor = change.type === 'view' && !('cursor' in change.changes);
    return isOnlyColor ? describeColor(this.#context, this.brush) : undefined;
  }

  heading() {
    const { text, occasion } = this.#context;
    const { puzzle, remaining } = this.#painting;
    const { title } = this.brush;
    // An occasion takes the title's place, and a finished picture should still tell its name.
    if (occasion() && remaining === 0) return { title, subtitle: title };
    const entry = puzzle.picture.palette[this.brush.selected]!;
    return { title, subtitle: entry.name ? nameOfColor(entry, text) : text(puzzle.mode) };
  }

  firstHint(): string {
    const { picture, selected } = this.brush;
    if (picture.problems) return this.#context.text('firstSumsHint', picture.palette[selected]);
    return this.#painting.puzzle.mode === 'guided'
      ? this.#context.text('firstHint', picture.palette[selected])
      : '';
  }

  stats(): Fact[] {
    const { text } = this.#context;
    const { total, remaining } = this.#painting;
    const value = Math.floor((100 * (total - remaining)) / total);
    return [{ label: text('done'), value: text('percent', { value }) }];
  }

  corner(): Button {
    return picturesButton(this.#context, this.#pictures);
  }

  ending(): Ending {
    return this.#ending.describe(() => this.replay());
  }

  tray() {
    return this.#palette.render();
  }

  tools(): Button[] {
    return toolButtons(this.#context, this.brush, this.input);
  }

  pad() {
    return renderPad(this.#context, this.input);
  }

  choices(): Choices[] {
    return [{ title: this.#context.text('show'), buttons: [padButton(this.#context)] }];
  }

  menu(): Button[] {
    const context = this.#context;
    return [
      newGameButton(context),
      optionsButton(context, this.brush, this.#pictures, this.#hasFixedLabels()),
      worksheetsButton(context, this.brush),
      ...this.#ending.menu(),
    ];
  }

  get #painting(): Painting {
    return this.#context.game.session.state;
  }

  #startDrawing(): void {
    const { board, errors } = this.#context;
    const { camera, brush, input } = this;
    const painting = this.#painting;
    this.#drawn = brush.picture;
    this.#drawing = new ColorDrawing(board, camera, input.zoom.map, painting, brush, input.touch);
    const lack = lacksAnswers(painting.puzzle.picture, brush.labels);
    if (lack) errors.report(lack);
  }
}
