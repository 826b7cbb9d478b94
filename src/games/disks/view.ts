import type { Context } from '../../canvas/shapes.js';
import type { Colors } from '../../canvas/theme.js';
import type { Change } from '../../element/change.js';
import { hasControls, newGameButton, timeFact } from '../../element/common-controls.js';
import type { Choices, Ending, GameView } from '../../element/game-view.js';
import type { Button, Fact } from '../../ui/controls.js';
import { Aim } from './aim.js';
import { DiskCamera } from './camera.js';
import type { DiskContext } from './context.js';
import { choiceGroups, modeButton, toolButtons } from './controls.js';
import { DiskDrawing } from './drawing.js';
import { DiskInput } from './input.js';
import { checkTimeout } from './intents.js';
import { puzzleLabel } from './messages.js';
import { BOARD, coverage } from './rules/disks.js';
import { parOf } from './rules/room.js';
import type { DiskMove, Table } from './rules/rules.js';
import { describeAim } from './speech.js';

export class DiskView implements GameView<DiskMove> {
  readonly aspect = BOARD.width / BOARD.height;
  readonly camera: DiskCamera;
  readonly aim: Aim;
  readonly input: DiskInput;
  readonly #context: DiskContext;
  #drawing: DiskDrawing | undefined;
  #par: number | undefined;

  constructor(context: DiskContext) {
    this.#context = context;
    this.camera = new DiskCamera(context.board.surface, () => context.game.status === 'ended');
    this.aim = new Aim(context);
    this.input = new DiskInput(context, this.camera, this.aim);
  }

  onChange(change: Change<DiskMove>): void {
    if (change.type === 'open') {
      this.#drawing = new DiskDrawing(this.camera, this.#table);
      this.#par = undefined;
      this.aim.reset();
      this.input.release();
    }
    if (change.type === 'move') this.aim.refused = undefined;
    if (this.#hasPlaced(change)) this.#drawing?.settle();
  }

  update(elapsedMs: number): boolean {
    const { game } = this.#context;
    const isRacing = game.status === 'playing' && this.#table.isTimed;
    if (isRacing) checkTimeout(game);
    return this.#drawing?.update(elapsedMs) || isRacing;
  }

  draw(context: Context, colors: Colors): void {
    const { game, text } = this.#context;
    const { disk: aim, refused } = this.aim;
    this.#drawing?.draw(context, colors, {
      aim,
      refused,
      atMs: game.session.elapsedMs,
      goal: text('goal'),
      showsCount: !hasControls(this.#context),
    });
  }

  describePosition(): string {
    const { disk } = this.aim;
    return describeAim(this.#table, disk, this.camera.toUpright(disk), this.#context.text);
  }

  describeChange(change: Change<DiskMove>): string | undefined {
    return this.#hasPlaced(change)
      ? `${this.#context.text('placed')} ${this.describePosition()}`
      : undefined;
  }

  heading() {
    const { game, text } = this.#context;
    return { title: text('name'), subtitle: puzzleLabel(game.session.puzzle, text) };
  }

  stats(): Fact[] {
    const { text } = this.#context;
    const { disks } = this.#table;
    return [
      { label: text('disks'), value: disks.length },
      {
        label: text('covered'),
        value: text('percent', { value: Math.round(100 * coverage(disks)) }),
      },
      timeFact(this.#context),
    ];
  }

  ending(): Ending {
    const context = this.#context;
    const { text } = context;
    const { outcome = 'timeout', deal, puzzle } = this.#table;
    const isWin = outcome === 'no-room';
    return {
      isWin,
      title: text(isWin ? 'boardFull' : 'gameOver'),
      text: text(outcome),
      facts: [...this.stats(), { label: text('par'), value: (this.#par ??= parOf(deal)) }],
      actions: [
        newGameButton(context, 'playAgain'),
        { ...modeButton(context, puzzle.mode === 'zen' ? 'classic' : 'zen'), pressed: undefined },
      ],
    };
  }

  tools(): Button[] {
    return toolButtons(this.#context, this.aim);
  }

  choices(): Choices[] {
    return choiceGroups(this.#context);
  }

  menu(): Button[] {
    return [];
  }

  get #table(): Table {
    return this.#context.game.session.state;
  }

  #hasPlaced(change: Change<DiskMove>): boolean {
    const { outcome } = this.#table;
    return (
      change.type === 'move' && change.action !== 'undo' && (!outcome || outcome === 'no-room')
    );
  }
}
