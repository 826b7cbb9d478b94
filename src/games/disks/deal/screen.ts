import type { Context } from '../../../canvas/shapes.js';
import type { Colors } from '../../../canvas/theme.js';
import type { Change } from '../../../element/change.js';
import { hasControls, timeFact } from '../../../element/frame/common-controls.js';
import type { Ending } from '../../../element/game-view.js';
import type { RaceMeasure } from '../../../element/controllers/race.js';
import { Replay } from '../../../element/controllers/replay.js';
import type { Point } from '../../../core/geometry.js';
import type { Button, Fact } from '../../../ui/controls.js';
import { Aim } from './aim.js';
import type { ScreenContext } from '../context.js';
import { endingButtons } from '../controls.js';
import { toolButtons } from './controls.js';
import { DiskDrawing, effects } from './drawing.js';
import { DiskInput } from './input.js';
import { checkTimeout, findSpot, place, select } from './intents.js';
import { coverage, type Circle } from '../rules/disks.js';
import type { DiskPuzzle } from '../rules/options.js';
import { parOf } from '../rules/room.js';
import { isOnLatest, POP_STARS, type DiskMove, type Table } from '../rules/rules.js';
import { describeAim } from './speech.js';
import type { Screen } from '../screen.js';
import { offersOf, renderTray, type Offer } from './tray.js';

/** A game that is lost sooner has nothing to celebrate. */
const LEAST_STARRED_SCORE = 3;

const BY_SCORE: RaceMeasure = {
  worth: ({ score }) => score,
  show: ({ score }) => score,
  gap: (points) => points,
};

/** Classic, Zen and Pop, where the disks are dealt without end. */
export class DealScreen implements Screen {
  readonly input: DiskInput;
  readonly raceMeasure = BY_SCORE;
  readonly #context: ScreenContext;
  readonly #aim: Aim;
  #replay: Replay<DiskPuzzle, Table, DiskMove> | undefined;
  #drawing: DiskDrawing;
  #par: number | undefined;
  #offers: Offer[] | undefined;

  constructor(context: ScreenContext) {
    this.#context = context;
    this.#aim = new Aim(context);
    this.#drawing = new DiskDrawing(context.camera, this.#table);
    this.input = new DiskInput(context, this.#aim, (index) => this.select(index));
  }

  get gestures(): Screen['gestures'] {
    return this.input.gestures;
  }

  get aimed(): Circle {
    return this.#aim.disk;
  }

  get selected(): number {
    return this.#aim.selected;
  }

  place(at: Point): boolean {
    return place(this.#context.game, this.#aim, at);
  }

  select(index: number): boolean {
    return select(this.#context.game, index, this.#offered);
  }

  findSpot(): Point | undefined {
    return findSpot(this.#context.game, this.#aim);
  }

  onChange(change: Change<DiskMove>): void {
    if (change.type === 'move') {
      [this.#aim.refused, this.#aim.hasMoved] = [undefined, false];
      if (change.action !== 'undo') this.#drawing.showMove();
    }
    if (change.type === 'view' && 'selected' in change.changes) this.#aim.refused = undefined;
    if (change.type === 'refusal' && this.#aim.refused) this.#drawing.showRefusal();
    if (change.type === 'open' || change.type === 'move') {
      this.#offers = undefined;
      effects.prefetch(this.#context.board.loop.wake);
    }
  }

  update(elapsedMs: number): boolean {
    const { game } = this.#context;
    const isTimed = game.status === 'playing' && this.#table.isTimed;
    if (isTimed) checkTimeout(game);
    if (!this.#replay?.advance(elapsedMs, () => this.#drawing.showMove())) this.#replay = undefined;
    return this.#drawing.update(elapsedMs) || isTimed || this.#replay !== undefined;
  }

  replay(): void {
    this.#replay = new Replay(this.#context.game.session);
    this.#drawing = new DiskDrawing(this.#context.camera, this.#replay.playback.session.state);
  }

  isRewarded(): boolean {
    return this.#table.popped.length > 0;
  }

  draw(context: Context, colors: Colors): void {
    const { game, race, text } = this.#context;
    const { disk, refused, hasMoved, isLifted } = this.#aim;
    const isBare = !hasControls(this.#context);
    const isResting = isLifted || (!hasMoved && isOnLatest(this.#table, disk));
    const replayed = this.#replay?.playback.session.state;
    const isGhostShown = race.isGhostShown && game.status !== 'ended';
    this.#drawing.draw(context, colors, {
      // With no tray, only the outline tells how large the next disk is.
      aim: replayed || (isResting && !isBare) ? undefined : disk,
      hasAimed: hasMoved,
      ghost: isGhostShown ? race.playback?.session.state.disks.at(-1) : undefined,
      refused,
      atMs: replayed?.lastPlacedAtMs ?? game.session.elapsedMs,
      goal: text(this.#isPop ? 'popGoal' : 'goal'),
      showsCount: isBare,
    });
  }

  describePosition(): string {
    const { disk } = this.#aim;
    return describeAim(this.#table, disk, this.#context.camera.toUpright(disk), this.#context.text);
  }

  describeChange(change: Change<DiskMove>): string | undefined {
    const { game, text } = this.#context;
    const { score } = game.session;
    if (!this.#hasPlaced(change)) return undefined;
    const count = this.#table.popped.length;
    return `${count > 0 ? text('popped', { count, score }) : text('placed')} ${this.describePosition()}`;
  }

  starRule(): string | undefined {
    return this.#isPop ? this.#context.text('popStarRule', POP_STARS) : undefined;
  }

  stats(): Fact[] {
    const { text } = this.#context;
    const { disks, deal, points, turns, outcome } = this.#table;
    const nextStar = !outcome && Object.values(POP_STARS).find((least) => points < least);
    if (this.#isPop)
      return [
        { label: text('score'), value: points },
        nextStar
          ? { label: text('target'), value: nextStar }
          : { label: text('moves'), value: turns },
        timeFact(this.#context),
      ];
    const covered = text('percent', { value: Math.round(100 * coverage(disks)) });
    return [
      { label: text(disks.length === 1 ? 'oneDisk' : 'disks'), value: disks.length },
      { label: text('par'), value: (this.#par ??= parOf(deal)) },
      ...(outcome ? [{ label: text('covered'), value: covered }] : []),
      timeFact(this.#context),
    ];
  }

  ending(): Ending {
    const context = this.#context;
    const { text } = context;
    const { outcome = 'timeout' } = this.#table;
    const isWin = outcome === 'no-room';
    return {
      isWin,
      hidesStars: context.game.session.score < LEAST_STARRED_SCORE,
      title: text(isWin ? 'boardFull' : 'gameOver'),
      text: text(this.#isPop ? 'trayFull' : outcome),
      facts: this.stats().slice(0, 3),
      actions: endingButtons(context, 'playAgain'),
    };
  }

  tray() {
    return renderTray(this.#context, this.#aim, this.#offered);
  }

  tools(): Button[] {
    return toolButtons(this.#context, this.#aim);
  }

  get #offered(): Offer[] {
    return (this.#offers ??= offersOf(this.#table));
  }

  get #isPop(): boolean {
    return this.#table.puzzle.mode === 'pop';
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
