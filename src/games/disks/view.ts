import { Camera } from '../../canvas/camera.js';
import type { Context } from '../../canvas/shapes.js';
import type { Colors } from '../../canvas/theme.js';
import type { Action } from '../../core/saved-game.js';
import { playAgainButton } from '../../element/buttons.js';
import { timeFact } from '../../element/facts.js';
import type { Ending, Fact, Presenter } from '../../element/game.js';
import { Play, type PlayHost } from '../../element/play.js';
import type { Button } from '../../ui/controls.js';
import { modeButton, renderControls, timeLimitButtons } from './controls.js';
import { diskGame, type DiskPlay } from './definition.js';
import { DiskDrawing } from './drawing.js';
import { DiskInput } from './input.js';
import { BOARD, coverage, type Circle } from './rules/disks.js';
import { parOf } from './rules/room.js';
import type { DiskMove } from './rules/rules.js';
import { describeAim } from './speech.js';

const MARGIN_PX = 4;

export class DiskPresenter implements Presenter<DiskMove> {
  readonly aspect = BOARD.width / BOARD.height;
  readonly play: DiskPlay;
  readonly camera: Camera;
  readonly input: DiskInput;
  #drawing: DiskDrawing | undefined;
  #refusal: { disk: Circle; aim: Circle } | undefined;
  #par: number | undefined;

  constructor(host: PlayHost) {
    const play = (this.play = new Play(host, diskGame, this));
    this.camera = new Camera(play.board.surface, { ...BOARD, marginPx: MARGIN_PX });
    this.input = new DiskInput(play, this.camera, (disk) => this.#onRefusal(disk));
  }

  onOpen(): void {
    this.#drawing = new DiskDrawing(this.camera, this.#table);
    this.#par = this.#refusal = undefined;
    this.input.reset();
  }

  onAction(action: Action<DiskMove>): void {
    const { play } = this;
    const { outcome } = this.#table;
    const isPlaced = action !== 'undo' && (!outcome || outcome === 'no-room');
    this.#refusal = undefined;
    if (isPlaced) this.#drawing?.settle();
    if (!outcome) play.cue('move');
    play.sayPosition(isPlaced ? play.text('placed') : '');
  }

  update(elapsedMs: number): boolean {
    const isRacing = this.play.status === 'playing' && this.#table.isTimed;
    // The rules refuse a timeout for as long as there is time left.
    if (isRacing) this.play.act('timeout');
    return this.#drawing?.update(elapsedMs) || isRacing;
  }

  draw(context: Context, colors: Colors): void {
    const { aim } = this.input;
    const refusal = this.#refusal;
    const refused = refusal?.aim.x === aim.x && refusal.aim.y === aim.y ? refusal.disk : undefined;
    const { session, text } = this.play;
    this.#drawing?.draw(context, colors, {
      aim,
      refused,
      atMs: session.elapsedMs,
      goal: text('goal'),
    });
  }

  position(): string {
    return describeAim(this.#table, this.input.aim, this.play.text);
  }

  stats(): Fact[] {
    const { text, session } = this.play;
    return [
      { label: text('disks'), value: session.score },
      {
        label: text('covered'),
        value: text('percent', { value: Math.round(100 * coverage(this.#table.disks)) }),
      },
      timeFact(this.play),
    ];
  }

  ending(): Ending {
    const { text } = this.play;
    const { outcome = 'timeout', deal, puzzle } = this.#table;
    const isWin = outcome === 'no-room';
    return {
      isWin,
      title: text(isWin ? 'boardFull' : 'gameOver'),
      text: text(outcome),
      facts: [...this.stats(), { label: text('par'), value: (this.#par ??= parOf(deal)) }],
      actions: [
        playAgainButton(this.play),
        modeButton(this.play, puzzle.mode === 'zen' ? 'classic' : 'zen'),
      ],
    };
  }

  controls() {
    return renderControls(this.play, this.input);
  }

  menu(): Button[] {
    return timeLimitButtons(this.play);
  }

  get #table() {
    return this.play.session.state;
  }

  #onRefusal(disk: Circle): void {
    const { play } = this;
    this.#refusal = { disk, aim: this.input.aim };
    play.cue('refuse');
    play.sayPosition(play.text('refused'));
    play.board.loop.wake();
  }
}
