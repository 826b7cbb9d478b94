import type { Context } from '../../canvas/shapes.js';
import type { Colors } from '../../canvas/theme.js';
import type { Change } from '../../element/change.js';
import { hasControls, newGameButton, timeFact } from '../../element/frame/common-controls.js';
import type { Choices, Ending, GameView } from '../../element/game-view.js';
import { Race, type RaceMeasure } from '../../element/controllers/race.js';
import { Replay } from '../../element/controllers/replay.js';
import type { Button, Fact } from '../../ui/controls.js';
import { Aim } from './aim.js';
import { DiskCamera } from './camera.js';
import type { DiskContext } from './context.js';
import { choiceGroups, menuButtons, toolButtons } from './controls.js';
import { DiskDrawing, effects } from './drawing.js';
import { DiskInput } from './input.js';
import { checkTimeout } from './intents.js';
import { BOARD, coverage } from './rules/disks.js';
import type { DiskPuzzle } from './rules/options.js';
import { parOf } from './rules/room.js';
import { isOnLatest, POP_STARS, type DiskMove, type Table } from './rules/rules.js';
import { describeAim } from './speech.js';
import { naming } from './title.js';
import { offersOf, renderTray, type Offer } from './tray.js';

/** A game that is lost sooner has nothing to celebrate. */
const LEAST_STARRED_SCORE = 3;

const BY_SCORE: RaceMeasure = {
  worth: ({ score }) => score,
  show: ({ score }) => score,
  gap: (points) => points,
};

export class DiskView implements GameView<DiskMove> {
  readonly aspect = BOARD.width / BOARD.height;
  readonly camera: DiskCamera;
  readonly aim: Aim;
  readonly input: DiskInput;
  readonly race: Race<DiskPuzzle, Table, DiskMove>;
  readonly #context: DiskContext;
  #replay: Replay<DiskPuzzle, Table, DiskMove> | undefined;
  #drawing: DiskDrawing | undefined;
  #par: number | undefined;
  #offers: Offer[] | undefined;

  constructor(context: DiskContext) {
    this.#context = context;
    this.camera = new DiskCamera(context.board.surface, () => context.game.status === 'ended');
    this.aim = new Aim(context);
    this.race = new Race(context);
    this.input = new DiskInput(context, this.camera, this.aim);
  }

  onChange(change: Change<DiskMove>): void {
    if (change.type === 'move' || change.type === 'ask-lead') this.race.advance();
    if (change.type === 'open') {
      this.#drawing = new DiskDrawing(this.camera, this.#table);
      this.#par = this.#replay = undefined;
      this.aim.reset();
      this.input.release();
    }
    if (change.type === 'move') {
      [this.aim.refused, this.aim.hasMoved] = [undefined, false];
      if (change.action !== 'undo') this.#drawing?.showMove();
    }
    if (change.type === 'view' && 'selected' in change.changes) this.aim.refused = undefined;
    if (change.type === 'refusal' && this.aim.refused) this.#drawing?.showRefusal();
    if (change.type === 'open' || change.type === 'move') {
      this.#offers = undefined;
      effects.prefetch(this.#context.board.loop.wake);
    }
  }

  update(elapsedMs: number): boolean {
    const { game } = this.#context;
    const isTimed = game.status === 'playing' && this.#table.isTimed;
    if (isTimed) checkTimeout(game);
    if (!this.#replay?.advance(elapsedMs, () => this.#drawing?.showMove()))
      this.#replay = undefined;
    const isRacing = this.race.advance();
    return (
      Boolean(this.#drawing?.update(elapsedMs)) || isTimed || isRacing || this.#replay !== undefined
    );
  }

  replay(): void {
    this.#replay = new Replay(this.#context.game.session);
    this.#drawing = new DiskDrawing(this.camera, this.#replay.playback.session.state);
  }

  isRewarded(): boolean {
    return this.#table.popped.length > 0;
  }

  draw(context: Context, colors: Colors): void {
    const { game, text } = this.#context;
    const { disk, refused, hasMoved, isLifted } = this.aim;
    const isBare = !hasControls(this.#context);
    const isResting = isLifted || (!hasMoved && isOnLatest(this.#table, disk));
    const replayed = this.#replay?.playback.session.state;
    const isGhostShown = this.race.isGhostShown && game.status !== 'ended';
    this.#drawing?.draw(context, colors, {
      // With no tray, only the outline tells how large the next disk is.
      aim: replayed || (isResting && !isBare) ? undefined : disk,
      hasAimed: hasMoved,
      ghost: isGhostShown ? this.race.playback?.session.state.disks.at(-1) : undefined,
      refused,
      atMs: replayed?.lastPlacedAtMs ?? game.session.elapsedMs,
      goal: text(this.#isPop ? 'popGoal' : 'goal'),
      showsCount: isBare,
    });
  }

  describePosition(): string {
    const { disk } = this.aim;
    return describeAim(this.#table, disk, this.camera.toUpright(disk), this.#context.text);
  }

  describeLead(): string | undefined {
    const rival = this.race.playback?.session;
    return rival && this.race.describeLead(this.#context.game.session.score - rival.score);
  }

  describeChange(change: Change<DiskMove>): string | undefined {
    const { game, text } = this.#context;
    const { score } = game.session;
    if (!this.#hasPlaced(change)) return undefined;
    const count = this.#table.popped.length;
    return `${count > 0 ? text('popped', { count, score }) : text('placed')} ${this.describePosition()}`;
  }

  heading() {
    const { game, text } = this.#context;
    const rival = this.race.playback?.whole;
    const subtitle = rival
      ? this.race.describeRival(rival.score)
      : naming.title(game.session.options, text);
    return { title: text('name'), subtitle };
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
    const ending = {
      isWin,
      hidesStars: context.game.session.score < LEAST_STARRED_SCORE,
      title: text(isWin ? 'boardFull' : 'gameOver'),
      text: text(this.#isPop ? 'trayFull' : outcome),
      facts: this.stats().slice(0, 3),
      actions: [newGameButton(context, 'playAgain')],
    };
    return this.race.conclude(ending, BY_SCORE, ending.facts[1]!);
  }

  tray() {
    return renderTray(this.#context, this.aim, (this.#offers ??= offersOf(this.#table)));
  }

  tools(): Button[] {
    return toolButtons(this.#context, this.aim);
  }

  choices(): Choices[] {
    return choiceGroups(this.#context, this.race.buttons());
  }

  menu(): Button[] {
    return menuButtons(this.#context);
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
