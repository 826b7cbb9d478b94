import type { Context } from '../../canvas/shapes.js';
import type { Colors } from '../../canvas/theme.js';
import { ZoomCamera } from '../../canvas/zoom-camera.js';
import { clamp } from '../../core/checks.js';
import type { Change } from '../../element/change.js';
import { hasControls, isFixed, newGameButton } from '../../element/frame/common-controls.js';
import type { Ending, GameView, KeyInput } from '../../element/game-view.js';
import { openLazily } from '../../element/lazy-dialog.js';
import { adoptStylesOf } from '../../element/lazy-screen.js';
import type { Picture } from '../../pictures/model/picture.js';
import type { Button } from '../../ui/controls.js';
import { acceptFiles } from '../../ui/file-drop.js';
import { Brush } from './brush.js';
import type { ColorContext } from './context.js';
import { optionsButtons, picturesButton, worksheetsButton } from './controls.js';
import { ColorDrawing, effects } from './drawing.js';
import { ColorEnding } from './ending.js';
import { FillScreen } from './fill-screen.js';
import { importFile } from './import-file.js';
import { ColorInput } from './input.js';
import type { PictureSource } from './picture-source.js';
import { questionScreen } from './questions/loading.js';
import type { Painting } from './rules/painting.js';
import type { ColorMove } from './rules/rules.js';
import type { Screen } from './screen.js';

/** Shows the picture, and hands all else to the `Screen` of the game on the board. */
export class ColorView implements GameView<ColorMove> {
  readonly camera: ZoomCamera;
  readonly brush: Brush;
  readonly coloring: ColorInput;
  readonly input: KeyInput = {
    press: (event) => this.#screen.input.press(event),
    process: (elapsedMs) => this.coloring.process(elapsedMs),
  };
  readonly #context: ColorContext;
  readonly #pictures: PictureSource;
  readonly #hasFixedLabels: () => boolean;
  readonly #ending: ColorEnding;
  readonly #fillScreen: Screen;
  #questionScreen: Screen | undefined;
  #drawing: ColorDrawing | undefined;
  /** The picture that the drawing was made for, with its labels. */
  #drawn: Picture | undefined;

  constructor(context: ColorContext, pictures: PictureSource, hasFixedLabels: () => boolean) {
    this.#hasFixedLabels = hasFixedLabels;
    this.#context = context;
    this.#pictures = pictures;
    this.camera = new ZoomCamera(context.board.surface);
    this.brush = new Brush(context);
    this.coloring = new ColorInput(context, this.camera, this.brush, (at) =>
      Boolean(this.#drawing?.isOnPointer(at)),
    );
    this.#fillScreen = new FillScreen(context, this.brush, this.coloring);
    this.#ending = new ColorEnding(context, this.brush, pictures);
    adoptStylesOf(context, questionScreen);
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

  onChange(change: Change<ColorMove>): void {
    const { puzzle } = this.#context.game.session;
    const { library } = this.#pictures;
    this.#screen.onChange(change);
    if (change.type === 'open' || change.type === 'move')
      effects.prefetch(this.#context.board.loop.wake);
    if (change.type === 'open') {
      this.brush.showsCursor = false;
      this.#startDrawing();
      void this.#pictures.follow(puzzle).then(() => this.#context.board.refresh());
      void this.#ending.recall();
      if (this.brush.isMystery) library.mysteries.add(puzzle.id);
    }
    if (change.type === 'move') this.#drawing?.land(change);
    if (this.#painting.remaining > 0) return;
    if (change.type === 'move') this.#drawing?.finish();
    if (change.type === 'move' || change.type === 'open') void this.#ending.begin();
  }

  replay(): void {
    const drawing = this.#drawing;
    void openLazily(this.#context, effects.load, ({ TimeLapse }) => drawing?.replay(TimeLapse));
  }

  update(elapsedMs: number): boolean {
    if (this.#drawn !== this.brush.picture) this.#startDrawing();
    return this.#drawing?.update(elapsedMs) ?? false;
  }

  draw(context: Context, colors: Colors): void {
    this.#drawing?.draw(context, colors);
  }

  heading() {
    const { title } = this.brush;
    // An occasion takes the title's place, and a finished picture should still tell its name.
    if (this.#context.occasion() && this.#painting.remaining === 0)
      return { title, subtitle: title };
    return { title, subtitle: this.#screen.subtitle() };
  }

  corner(): Button {
    return picturesButton(this.#context, this.#pictures);
  }

  ending(): Ending {
    return this.#ending.describe(() => this.replay());
  }

  menu(): Button[] {
    const context = this.#context;
    return [
      newGameButton(context),
      ...optionsButtons(context, this.brush, this.#hasFixedLabels()),
      worksheetsButton(context, this.brush),
      ...this.#ending.menu(),
    ];
  }

  isRewarded = (change: Change<ColorMove>) => Boolean(this.#screen.isRewarded?.(change));
  describePosition = () => this.#screen.describePosition();
  describeChange = (change: Change<ColorMove>) => this.#screen.describeChange(change);
  stats = () => this.#screen.stats();
  instructions = () => this.#screen.instructions?.();
  starRule = () => this.#screen.starRule?.();
  firstHint = () => this.#screen.firstHint?.() ?? '';
  puzzleHint = () => this.#screen.puzzleHint?.();
  entry = () => this.#screen.entry?.();
  tray = () => this.#screen.tray?.();
  tools = () => this.#screen.tools();
  choices = () => this.#screen.choices();

  get pad(): GameView['pad'] {
    return this.#screen.pad?.bind(this.#screen);
  }

  get #screen(): Screen {
    if (!this.#painting.quiz) return this.#fillScreen;
    return (this.#questionScreen ??= new questionScreen.loaded.QuestionScreen(
      this.#context,
      this.brush,
    ));
  }

  get #painting(): Painting {
    return this.#context.game.session.state;
  }

  #startDrawing(): void {
    const { camera, brush } = this;
    const { zoom, touch } = this.coloring;
    const { board } = this.#context;
    this.#drawn = brush.picture;
    this.#drawing = new ColorDrawing(board, camera, zoom.map, this.#painting, brush, touch);
  }
}
