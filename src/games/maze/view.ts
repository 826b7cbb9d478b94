import type { Context } from '../../canvas/shapes.js';
import type { Colors } from '../../canvas/theme.js';
import { ZoomCamera } from '../../canvas/zoom-camera.js';
import { playAgainButton } from '../../element/buttons.js';
import { timeFact } from '../../element/facts.js';
import type { Ending, Fact, Presenter } from '../../element/game.js';
import { Play, type PlayHost } from '../../element/play.js';
import type { Button } from '../../ui/controls.js';
import { ICON_DOWNLOAD, ICON_OPTIONS, ICON_PRINT } from '../../ui/icons.js';
import { renderControls, shapeButton } from './controls.js';
import { FIRST_SHOW, mazeGame, type MazePlay, type Show } from './definition.js';
import { openCustomDialog, openDownloadDialog, openWorksheetDialog } from './dialogs.js';
import { MazeDrawing } from './drawing.js';
import { MazeInput } from './input.js';
import { describePosition } from './speech.js';

export class MazePresenter implements Presenter<number> {
  show: Readonly<Show> = FIRST_SHOW;
  readonly play: MazePlay;
  readonly camera: ZoomCamera;
  readonly input: MazeInput;
  #drawing: MazeDrawing | undefined;

  constructor(host: PlayHost) {
    const play = (this.play = new Play(host, mazeGame, this));
    this.camera = new ZoomCamera(play.board.surface);
    this.input = new MazeInput(play, this.camera, this.toggle);
  }

  get aspect(): number {
    const { width, height } = this.#walk.layout.grid;
    return width / height;
  }

  readonly toggle = (name: keyof Show, isOn = !this.show[name]): void => {
    const { play } = this;
    const isHelp = name === 'hint' || name === 'path';
    // The maze that is leaving the board would get the help without being marked for it.
    if (isHelp && play.status === 'loading') return;
    this.show = { ...this.show, [name]: isOn };
    if (isOn && isHelp) play.act('assist');
    play.setView(this.show);
    play.sayPosition(play.text(isOn ? 'shown' : 'hidden', { name: play.text(name) }));
  };

  onOpen(): void {
    const { session, board } = this.play;
    // Help that was on in the last maze would mark this one as assisted before it has begun.
    const show = { ...this.show, hint: false, path: false };
    for (const name of Object.keys(show) as (keyof Show)[]) {
      const saved = session.view[name];
      if (typeof saved === 'boolean') show[name] = saved;
    }
    session.view = this.show = show;
    this.#drawing = new MazeDrawing(board, this.camera, session.state);
  }

  onAction(): void {
    this.#drawing?.glideTo(this.#walk.player);
    this.play.sayPosition();
    if (this.#walk.player !== this.#walk.maze.finish) this.play.cue('move');
  }

  update(elapsedMs: number): boolean {
    return this.#drawing?.update(elapsedMs) ?? false;
  }

  draw(context: Context, colors: Colors): void {
    this.#drawing?.draw(context, colors, this.show);
  }

  position(): string {
    return describePosition(this.#walk, this.show, this.play.text);
  }

  stats(): Fact[] {
    const { text, session } = this.play;
    return [
      ...(this.show.score ? [{ label: text('score'), value: session.score }] : []),
      timeFact(this.play),
      { label: text('steps'), value: this.#walk.steps },
    ];
  }

  ending(): Ending {
    const { text } = this.play;
    const { score, bestScore, steps, fewestSteps } = this.#walk;
    return {
      isWin: true,
      title: text(steps === fewestSteps ? 'perfect' : 'solved'),
      facts: [
        { label: text('score'), value: text('outOf', { value: score, best: bestScore }) },
        timeFact(this.play),
        { label: text('steps'), value: steps },
        { label: text('fewestSteps'), value: fewestSteps },
      ],
      actions: [playAgainButton(this.play), shapeButton(this.play)],
    };
  }

  controls() {
    return renderControls(this.play, this.input, this.show, this.toggle);
  }

  menu(): Button[] {
    const { play } = this;
    return [
      { label: play.text('customize'), icon: ICON_OPTIONS, onClick: () => openCustomDialog(play) },
      {
        label: play.text('worksheets'),
        icon: ICON_PRINT,
        onClick: () => openWorksheetDialog(play),
      },
      {
        label: play.text('download'),
        icon: ICON_DOWNLOAD,
        onClick: () => openDownloadDialog(play),
      },
    ];
  }

  get #walk() {
    return this.play.session.state;
  }
}
