import { html } from 'lit';
import type { Context } from '../../../canvas/shapes.js';
import type { Colors } from '../../../canvas/theme.js';
import type { Point } from '../../../core/geometry.js';
import { isMove } from '../../../core/saved-game.js';
import type { Change } from '../../../element/change.js';
import { byTime, type RaceMeasure } from '../../../element/controllers/race.js';
import { Replay } from '../../../element/controllers/replay.js';
import { timeFact } from '../../../element/frame/common-controls.js';
import type { Ending, Instructions, KeyInput } from '../../../element/game-view.js';
import type { Button, Fact } from '../../../ui/controls.js';
import type { ScreenContext } from '../context.js';
import { endingButtons } from '../controls.js';
import type { Circle } from '../rules/disks.js';
import { triesFor } from '../rules/fit/stars.js';
import type { FitMove, FitTable } from '../rules/fit/table.js';
import type { DiskPuzzle } from '../rules/options.js';
import type { DiskMove, Table } from '../rules/rules.js';
import type { Screen } from '../screen.js';
import { renderPad, toolButtons } from './controls.js';
import { FitDrawing } from './drawing.js';
import { Floater } from './floater.js';
import { Hand } from './hand.js';
import { choose, placeExactly, stepThroughNooks, takeBack } from './intents.js';
import { keysFor } from './keys.js';
import { FitPointer } from './pointer.js';
import { describeHand, describeMove } from './speech.js';
import { renderTray } from './tray.js';

export { fitStyles as styles } from './styles.js';

export class FitScreen implements Screen {
  readonly input: KeyInput;
  readonly gestures: FitPointer;
  readonly raceMeasure: RaceMeasure;
  readonly #context: ScreenContext;
  readonly #table: FitTable;
  readonly #hand: Hand;
  readonly #floater: Floater;
  #drawing: FitDrawing;
  #isPausedByPlayer = false;
  #replay: Replay<DiskPuzzle, Table, DiskMove> | undefined;

  constructor(context: ScreenContext, table: FitTable) {
    this.#context = context;
    this.#table = table;
    this.#hand = new Hand(context, table);
    this.#floater = new Floater(context, this.#hand);
    this.#drawing = new FitDrawing(context.camera, table, this.#hand);
    this.input = keysFor(context, this.#hand);
    this.gestures = new FitPointer(context, this.#hand);
    this.raceMeasure = byTime((seconds) => context.text('seconds', { seconds }));
  }

  get aimed(): Circle {
    const { held, point, chosen } = this.#hand;
    return held?.landing?.disk ?? { ...point, radius: chosen?.radius ?? 0 };
  }

  get selected(): number {
    return Math.max(0, this.#table.tray.indexOf(this.#hand.chosen!));
  }

  place(at: Point): boolean {
    return placeExactly(this.#context.game, this.#hand, at);
  }

  select(index: number): boolean {
    const piece = Number.isInteger(index) ? this.#table.tray[index] : undefined;
    if (piece) choose(this.#context.game, this.#hand, piece);
    return piece !== undefined;
  }

  lift(index: number): boolean {
    const disk = Number.isInteger(index) ? this.#table.disks[index] : undefined;
    return disk !== undefined && takeBack(this.#context.game, disk);
  }

  findSpot(): Point | undefined {
    const nook = stepThroughNooks(this.#context.game, this.#hand, 1);
    return nook && { x: nook.disk.x, y: nook.disk.y };
  }

  onChange(change: Change<DiskMove>): void {
    const hand = this.#hand;
    const move = this.#moveOf(change);
    if (change.type === 'pause') this.#isPausedByPlayer = change.isByPlayer;
    if (change.type === 'move') this.#drawing.showMove(move?.hint);
    // A disk that comes back is chosen, so that a tap can put it somewhere else.
    if (move?.lift?.length) hand.slot = Math.min(...move.lift);
    if (change.type === 'refusal' && hand.held && !hand.held.landing)
      this.#drawing.showRefusal(hand.held.disk);
    if (change.type === 'move' || change.type === 'pause') hand.letGo();
  }

  update(elapsedMs: number): boolean {
    this.#resumeOnSight();
    if (!this.#replay?.advance(elapsedMs, () => this.#drawing.showMove())) this.#replay = undefined;
    return this.#drawing.update(elapsedMs) || this.#replay !== undefined;
  }

  draw(context: Context, colors: Colors): void {
    this.#drawing.draw(context, colors);
    this.#floater.follow(this.#drawing.placeOf);
  }

  replay(): void {
    const { game, camera } = this.#context;
    this.#replay = new Replay(game.session);
    const table = this.#replay.playback.session.state as FitTable;
    this.#drawing = new FitDrawing(camera, table, this.#hand);
  }

  describePosition(): string {
    return describeHand(this.#context, this.#hand);
  }

  describeChange(change: Change<DiskMove>): string | undefined {
    const move = this.#moveOf(change);
    return move && describeMove(this.#context, this.#hand, move);
  }

  /** A running clock would hurry the player, so only a race and the ending show the time. */
  stats(): Fact[] {
    const { race, text } = this.#context;
    const { disks, solution } = this.#table;
    const placed = { label: text('disks'), value: `${disks.length}/${solution.length}` };
    return [placed, race.playback ? timeFact(this.#context) : this.#triesFact];
  }

  instructions(): Instructions {
    const { text } = this.#context;
    return {
      helpText: text('fitHelpText'),
      helpKeys: text('fitHelpKeys'),
      boardHint: text('fitBoardHint'),
    };
  }

  starRule(): string {
    return this.#context.text('fitStarRule', triesFor(this.#table.solution.length));
  }

  firstHint(): string {
    return this.#context.text('fitGoal');
  }

  tray() {
    return html`${renderTray(this.#context, this.#hand, this.gestures)}${this.#floater.render()}`;
  }

  tools(): Button[] {
    return toolButtons(this.#context, this.#hand);
  }

  pad() {
    return renderPad(this.#context, this.#hand);
  }

  ending(): Ending {
    const context = this.#context;
    const { text } = context;
    return {
      isWin: true,
      title: text('fitted'),
      facts: [
        { label: text('disks'), value: this.#table.disks.length },
        this.#triesFact,
        timeFact(context),
      ],
      actions: endingButtons(context, 'nextPuzzle'),
    };
  }

  get #triesFact(): Fact {
    return { label: this.#context.text('tries'), value: this.#table.tries };
  }

  /** Outside a race there is no hurry, so a pause that nobody asked for ends once the board is seen. */
  #resumeOnSight(): void {
    const { game, dialogs, race } = this.#context;
    const isWanted = this.#isPausedByPlayer || dialogs.isOpen || race.playback;
    if (game.status === 'paused' && !isWanted) game.dispatch({ type: 'resume', isUnasked: true });
  }

  #moveOf(change: Change<DiskMove>): FitMove | undefined {
    return change.type === 'move' && isMove(change.action) ? (change.action as FitMove) : undefined;
  }
}
