import type { Context } from '../../canvas/shapes.js';
import type { Colors } from '../../canvas/theme.js';
import { ZoomCamera } from '../../canvas/zoom-camera.js';
import type { Change } from '../../element/change.js';
import { newGameButton, timeFact } from '../../element/common-controls.js';
import type { Choices, Ending, GameView } from '../../element/game-view.js';
import type { Button, Fact } from '../../ui/controls.js';
import type { MazeContext } from './context.js';
import { choiceGroups, menuButtons, renderPad, shapeButton, toolButtons } from './controls.js';
import { showOf, type Show } from './definition.js';
import { MazeDrawing } from './drawing.js';
import { MazeInput } from './input.js';
import { puzzleLabel } from './messages.js';
import type { Walk } from './rules/rules.js';
import { describePosition, describeToggles } from './speech.js';

export class MazeView implements GameView<number> {
  readonly camera: ZoomCamera;
  readonly input: MazeInput;
  readonly #context: MazeContext;
  #drawing: MazeDrawing | undefined;

  constructor(context: MazeContext) {
    this.#context = context;
    this.camera = new ZoomCamera(context.board.surface);
    this.input = new MazeInput(context, this.camera);
  }

  get aspect(): number {
    const { width, height } = this.#walk.layout.grid;
    return width / height;
  }

  onChange({ type }: Change<number>): void {
    const { board } = this.#context;
    if (type === 'open')
      this.#drawing = new MazeDrawing(board, this.camera, this.input.zoom.map, this.#walk);
    if (type === 'move') this.#drawing?.step();
    if (type === 'open' || type === 'pause') this.input.release();
  }

  update(elapsedMs: number): boolean {
    return this.#drawing?.update(elapsedMs) ?? false;
  }

  draw(context: Context, colors: Colors): void {
    const showsKeys = this.input.usesKeys && this.#walk.maze.shape !== 'square';
    this.#drawing?.draw(context, colors, this.#show, showsKeys);
  }

  describePosition(): string {
    return describePosition(this.#walk, this.#show, this.#context.text);
  }

  describeChange(change: Change<number>): string | undefined {
    if (change.type !== 'view') return undefined;
    return `${describeToggles(change.changes, this.#context.text)} ${this.describePosition()}`;
  }

  heading() {
    const { game, text } = this.#context;
    return { title: text('name'), subtitle: puzzleLabel(game.session.puzzle, text) };
  }

  firstHint(): string {
    return this.#context.text(
      matchMedia('(pointer: coarse)').matches ? 'firstHint' : 'firstKeysHint',
    );
  }

  stats(): Fact[] {
    const { text } = this.#context;
    const { score, steps } = this.#walk;
    return [
      ...(this.#show.score ? [{ label: text('score'), value: score }] : []),
      timeFact(this.#context),
      { label: text('steps'), value: steps },
    ];
  }

  ending(): Ending {
    const context = this.#context;
    const { text } = context;
    const { score, bestScore, steps, fewestSteps } = this.#walk;
    return {
      isWin: true,
      title: text(steps === fewestSteps ? 'perfect' : 'solved'),
      facts: [
        { label: text('score'), value: text('outOf', { value: score, best: bestScore }) },
        timeFact(context),
        { label: text('steps'), value: steps },
        { label: text('fewestSteps'), value: fewestSteps },
      ],
      actions: [newGameButton(context, 'playAgain'), shapeButton(context)],
    };
  }

  tools(): Button[] {
    return toolButtons(this.#context);
  }

  pad() {
    return renderPad(this.#context, this.input);
  }

  choices(): Choices[] {
    return choiceGroups(this.#context);
  }

  menu(): Button[] {
    return menuButtons(this.#context);
  }

  get #walk(): Walk {
    return this.#context.game.session.state;
  }

  get #show(): Show {
    return showOf(this.#context.game.session);
  }
}
