import type { Context } from '../../canvas/shapes.js';
import type { Colors } from '../../canvas/theme.js';
import { ZoomCamera } from '../../canvas/zoom-camera.js';
import { formatTime } from '../../core/clock.js';
import type { Point } from '../../core/geometry.js';
import type { Change } from '../../element/change.js';
import { newGameButton, timeFact } from '../../element/frame/common-controls.js';
import type { Choices, Ending, GameView } from '../../element/game-view.js';
import { byTime, Race } from '../../element/controllers/race.js';
import { Replay } from '../../element/controllers/replay.js';
import type { Button, Fact } from '../../ui/controls.js';
import type { MazeContext } from './context.js';
import { choiceGroups, menuButtons, newMazeButtons, renderPad, toolButtons } from './controls.js';
import { showOf, type Show } from './definition.js';
import { MazeDrawing } from './drawing.js';
import { Marker } from './drawing/marker.js';
import { MazeInput } from './input.js';
import { painting } from './painting-loading.js';
import { spread } from './rules/layout.js';
import type { MazePuzzle } from './rules/options.js';
import { SURPRISE } from './rules/reveal/option.js';
import type { Walk } from './rules/rules.js';
import { describePosition, describeToggles } from './speech.js';
import { naming } from './title.js';

const stepsToFinish = ({ maze, layout }: Walk): Int32Array =>
  spread(maze.cellCount, maze.finish, (cell) => layout.links(cell)).steps;

export class MazeView implements GameView<number> {
  readonly camera: ZoomCamera;
  readonly input: MazeInput;
  readonly race: Race<MazePuzzle, Walk, number>;
  readonly #context: MazeContext;
  #ghost: { walk: Walk; marker: Marker; stepsLeft: Int32Array } | undefined;
  #replay: Replay<MazePuzzle, Walk, number> | undefined;
  #drawing: MazeDrawing | undefined;

  constructor(context: MazeContext) {
    this.#context = context;
    this.camera = new ZoomCamera(context.board.surface);
    this.input = new MazeInput(context, this.camera);
    this.race = new Race(context);
  }

  get aspect(): number {
    const { width, height } = this.#walk.layout.grid;
    return width / height;
  }

  onChange(change: Change<number>): void {
    const { type } = change;
    if (change.type === 'move' || change.type === 'ask-lead') this.#moveGhost(0);
    if (type === 'open') {
      this.#replay = undefined;
      this.#startDrawing(this.#walk);
    }
    if (type === 'move') this.#drawing?.step();
    if (type === 'refusal' && change.reason === 'blocked') this.#drawing?.bump(this.input.aim);
    if (type === 'view') this.input.onViewChange();
    if (type === 'open' || type === 'pause') this.input.release();
  }

  update(elapsedMs: number): boolean {
    if (!this.#replay?.advance(elapsedMs, () => this.#drawing?.step())) this.#replay = undefined;
    const isRacing = this.#moveGhost(elapsedMs);
    const isCoasting = this.camera.update(elapsedMs);
    if (this.input.pointer.isLookingAround) this.#drawing?.stopFollowing();
    const isMoving = this.#drawing?.update(elapsedMs, this.input.pointer.isDown);
    return Boolean(isMoving) || isCoasting || isRacing || this.#replay !== undefined;
  }

  replay(): void {
    this.#replay = new Replay(this.#context.game.session);
    this.#startDrawing(this.#replay.playback.session.state);
  }

  draw(context: Context, colors: Colors): void {
    const showsKeys = this.input.usesKeys && this.#walk.maze.shape !== 'square';
    this.#drawing?.draw(context, colors, this.#show, showsKeys, this.#ghostPoint);
  }

  describePosition(): string {
    return describePosition(this.#walk, this.#show, this.#context.text);
  }

  describeLead(): string | undefined {
    const ghost = this.#ghost;
    // In fog the lead would give every wrong turn away, as the score would.
    if (!ghost || this.#isFoggy) return undefined;
    const lead = ghost.stepsLeft[ghost.walk.player]! - ghost.stepsLeft[this.#walk.player]!;
    return this.race.describeLead(lead, (value) => this.#context.text('stepsGap', { value }));
  }

  describeChange(change: Change<number>): string | undefined {
    if (change.type !== 'view') return undefined;
    return `${describeToggles(change.changes, this.#context.text)} ${this.describePosition()}`;
  }

  heading() {
    const { game, text } = this.#context;
    const rival = this.race.playback?.whole;
    const subtitle = rival
      ? this.race.describeRival(formatTime(rival.elapsedMs))
      : naming.title(game.session.options, text);
    return { title: text('name'), subtitle: this.#pictureTitle ?? subtitle };
  }

  firstHint(): string {
    return this.#context.text(
      matchMedia('(pointer: coarse)').matches ? 'firstHint' : 'firstKeysHint',
    );
  }

  puzzleHint(): string | undefined {
    return this.#walk.maze.reveal && this.#context.text('pictureHint');
  }

  stats(): Fact[] {
    const { text } = this.#context;
    const { score, steps } = this.#walk;
    const [time, walked] = [timeFact(this.#context), { label: text('steps'), value: steps }];
    if (this.#isFoggy) return [walked, time];
    return [...(this.#show.score ? [{ label: text('score'), value: score }] : []), time, walked];
  }

  starRule(): string | undefined {
    return this.#isFoggy ? this.#context.text('fogStarRule') : undefined;
  }

  ending(): Ending {
    const context = this.#context;
    const { text } = context;
    const { score, bestScore, steps, fewestSteps, needlessSteps } = this.#walk;
    const detour =
      steps === fewestSteps
        ? []
        : [
            { label: text('steps'), value: steps },
            { label: text('fewestSteps'), value: fewestSteps },
          ];
    const praise = steps === fewestSteps ? 'perfect' : 'solved';
    const verdict = text(context.game.session.isAssisted ? 'solvedWithHelp' : praise);
    const picture = this.#pictureTitle;
    const leadsOn = !context.occasion() && !context.game.isSeeded;
    const isSurprise = context.game.session.puzzle.reveal === SURPRISE && leadsOn;
    const ending = {
      isWin: true,
      ...(picture ? { title: picture, text: verdict } : { title: verdict }),
      facts: [
        { label: text('score'), value: text('outOf', { value: score, best: bestScore }) },
        timeFact(context),
        ...(this.#isFoggy ? [{ label: text('needlessSteps'), value: needlessSteps }] : detour),
      ],
      // A level, a daily and a race have their own ways onward.
      actions: [
        { ...newGameButton(context), label: text(isSurprise ? 'nextPicture' : 'playAgain') },
        ...(leadsOn ? [newMazeButtons(context).inBar] : []),
      ],
    };
    return this.race.conclude(
      ending,
      byTime((value) => text('secondsGap', { value })),
      picture ? { label: text('picture'), value: picture } : ending.facts[0]!,
    );
  }

  tools(): Button[] {
    return toolButtons(this.#context);
  }

  pad() {
    return renderPad(this.#context, this.input);
  }

  choices(): Choices[] {
    return choiceGroups(this.#context, this.race.buttons());
  }

  menu(): Button[] {
    return menuButtons(this.#context);
  }

  #startDrawing(walk: Walk): void {
    this.#drawing = new MazeDrawing(this.#context.board, this.camera, this.input.zoom.map, walk);
  }

  /** Returns whether the ghost needs another frame. */
  #moveGhost(elapsedMs: number): boolean {
    const walk = this.race.playback?.session.state;
    if (walk !== this.#ghost?.walk)
      this.#ghost = walk && {
        walk,
        marker: new Marker(walk.maze, walk.player),
        stepsLeft: stepsToFinish(walk),
      };
    const ghost = this.#ghost;
    const isRacing = this.race.advance(() => ghost?.marker.stepTo(ghost.walk.player));
    return Boolean(ghost?.marker.update(elapsedMs)) || isRacing;
  }

  /** Fog hides the ghost too. */
  get #ghostPoint(): Point | undefined {
    const ghost = this.#ghost;
    const isShown = this.race.isGhostShown && this.#context.game.status !== 'ended';
    return ghost && isShown && this.#walk.seen?.has(ghost.walk.player) !== false
      ? ghost.marker.at
      : undefined;
  }

  /** What the maze has painted, once it is solved. */
  get #pictureTitle(): string | undefined {
    const isShown = this.#walk.maze.reveal && this.#context.game.session.outcome;
    return isShown ? painting.loaded.paintingTitle(this.#context) : undefined;
  }

  get #isFoggy(): boolean {
    return this.#walk.seen !== undefined;
  }

  get #walk(): Walk {
    return this.#context.game.session.state;
  }

  get #show(): Show {
    return showOf(this.#context.game.session);
  }
}
