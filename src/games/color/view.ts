import { html } from 'lit';
import type { Context } from '../../canvas/shapes.js';
import type { Colors } from '../../canvas/theme.js';
import { ZoomCamera } from '../../canvas/zoom-camera.js';
import { clamp } from '../../core/checks.js';
import type { Action } from '../../core/saved-game.js';
import { timeFact } from '../../element/facts.js';
import type { Ending, Fact, Presenter } from '../../element/game.js';
import type { PlayHost } from '../../element/play.js';
import { snapshot } from '../../pictures/grid/bitmap.js';
import { openImportDialog } from '../../pictures/import/import-dialog.js';
import type { Button } from '../../ui/controls.js';
import { FileCatcher } from '../../ui/file-drop.js';
import { ICON_DOWNLOAD, ICON_OPTIONS, ICON_PLAY, ICON_PRINT } from '../../ui/icons.js';
import { Brush } from './brush.js';
import { ICON_PICTURES, renderProgress, renderTools } from './controls.js';
import { percentDone } from './definition.js';
import { openOptionsDialog, openWorksheetDialog, savePng } from './dialogs.js';
import { openGalleryDialog } from './dialogs/gallery-dialog.js';
import { ColorDrawing } from './drawing.js';
import { ColorInput } from './input.js';
import { Palette } from './palette.js';
import { ColorPlay } from './play.js';
import { isDone, type Fill } from './rules/rules.js';
import { describeColor, describeCursor } from './speech.js';

export class ColorPresenter implements Presenter<Fill> {
  readonly play: ColorPlay;
  readonly camera: ZoomCamera;
  readonly brush: Brush;
  readonly input: ColorInput;
  readonly #palette: Palette;
  #drawing: ColorDrawing | undefined;
  /** The finished picture in small, as a zoomed board shows so little of it. */
  #model: HTMLCanvasElement | undefined;

  constructor(host: PlayHost) {
    const play = (this.play = new ColorPlay(host, this));
    this.camera = new ZoomCamera(play.board.surface);
    this.brush = new Brush(play, this.camera);
    this.input = new ColorInput(play, this.camera, this.brush);
    this.#palette = new Palette(play, this.brush, this.input);
    host.addController(new FileCatcher(play, (file) => void openImportDialog(play, file)));
  }

  /** A very wide or tall picture is played zoomed in, and needs room for that. */
  get aspect(): number {
    const { columns, rows } = this.#painting.puzzle.picture;
    return clamp(columns / rows, 0.75, 1.5);
  }

  onOpen(): void {
    const { id, picture } = this.#painting.puzzle;
    this.play.loader.source.adopt(picture, id);
    this.brush.reset();
    this.#model = snapshot(picture);
    this.#drawing = new ColorDrawing(this.play.board, this.camera, this.#painting, this.brush);
  }

  onAction(action: Action<Fill>): void {
    const { play } = this;
    const { brush } = this;
    const { puzzle, remaining, remainingByColor } = this.#painting;
    if (remaining === 0) return this.#drawing?.finish();
    const isWrong = Array.isArray(action) && !isDone(this.#painting, action[0]);
    let news = isWrong ? play.text('wrongColor') : '';
    if (
      puzzle.mode !== 'free' &&
      !isWrong &&
      action[1] === brush.selected &&
      remainingByColor[brush.selected] === 0
    ) {
      news = play.text('colorDone', brush.picture.palette[brush.selected]);
      brush.selectNext();
    }
    play.cue(isWrong ? 'refuse' : 'move');
    play.sayPosition(news);
  }

  replay(): void {
    if (this.#painting.remaining === 0) this.#drawing?.replay();
  }

  update(elapsedMs: number): boolean {
    return this.#drawing?.update(elapsedMs) ?? false;
  }

  draw(context: Context, colors: Colors): void {
    this.#drawing?.draw(context, colors);
  }

  position(): string {
    return `${describeCursor(this.play, this.brush)} ${describeColor(this.play, this.brush)}`;
  }

  stats(): Fact[] {
    const { text } = this.play;
    return [
      { label: text('done'), value: text('percent', { value: percentDone(this.#painting) }) },
      ...this.#scoreAndTime(),
    ];
  }

  ending(): Ending {
    const { play } = this;
    const { text } = play;
    const { puzzle, wrongFills } = this.#painting;
    const mistakes =
      puzzle.mode === 'guided' ? [{ label: text('wrongFills'), value: wrongFills }] : [];
    return {
      isWin: true,
      title: text('finished'),
      facts: [...this.#scoreAndTime(), ...mistakes],
      actions: [
        { ...this.#picturesButton(), look: 'primary' },
        { label: text('replay'), icon: ICON_PLAY, onClick: () => this.replay() },
        { label: text('downloadPng'), icon: ICON_DOWNLOAD, onClick: () => savePng(play) },
      ],
    };
  }

  controls() {
    return html`${this.#palette.render()}
      ${renderTools(this.play, this.brush, this.input, this.#picturesButton())}
      <p class="model">${this.#model}<bdi>${this.play.label(this.#painting.puzzle)}</bdi></p>`;
  }

  menu(): Button[] {
    const { play } = this;
    return [
      this.#picturesButton(),
      {
        label: play.text('options'),
        icon: ICON_OPTIONS,
        onClick: () => openOptionsDialog(play, this.brush),
      },
      {
        label: play.text('worksheets'),
        icon: ICON_PRINT,
        onClick: () => openWorksheetDialog(play, this.brush),
      },
    ];
  }

  waiting() {
    return renderProgress(this.play);
  }

  get #painting() {
    return this.play.session.state;
  }

  #scoreAndTime(): Fact[] {
    const { text, session } = this.play;
    const score =
      session.puzzle.mode === 'free' ? [] : [{ label: text('score'), value: session.score }];
    return [...score, timeFact(this.play)];
  }

  #picturesButton(): Button {
    const onClick = () => void openGalleryDialog(this.play);
    return { label: this.play.text('pictures'), icon: ICON_PICTURES, onClick };
  }
}
