import { fillCircle, stroke, withAlpha, type Context } from '../../../canvas/shapes.js';
import type { Colors } from '../../../canvas/theme.js';
import { Tween } from '../../../canvas/tween.js';
import { LazyModule } from '../../../core/loading.js';
import type { DiskCamera } from '../camera.js';
import { drawTimeBar } from '../drawing/board.js';
import { drawAim, type DrawnDisk } from '../drawing/disk.js';
import { facesFor } from '../drawing/face.js';
import { drawFault } from '../drawing/fault.js';
import { Painter } from '../drawing/painter.js';
import type { Scene } from '../drawing/scene.js';
import { drawText, linesOf } from '../drawing/text.js';
import { faultOf, type Circle } from '../rules/disks.js';
import { poppedBy, type ColoredDisk } from '../rules/pop.js';
import { allowanceMs, nextDisk, rules, timeLeftMs, type Table } from '../rules/rules.js';

const LOSS_MS = 700;

export const effects = new LazyModule(() => import('../drawing/effects.js'));

interface Moment {
  /** Absent in a replay, and right after a move. */
  aim?: ColoredDisk;
  /** The disk that a rival placed last. */
  ghost?: Circle;
  /** The spot that has just been refused. */
  refused?: ColoredDisk;
  /** The aim has moved since the last move. */
  hasAimed?: boolean;
  atMs: number;
  /** What an empty board says. */
  goal: string;
  /** No bar tells how many disks there are. */
  showsCount: boolean;
}

export class DiskDrawing {
  readonly #camera: DiskCamera;
  readonly #table: Table;
  readonly #loss = new Tween();
  readonly #painter: Painter;

  constructor(camera: DiskCamera, table: Table) {
    this.#camera = camera;
    this.#table = table;
    this.#painter = new Painter(camera);
  }

  /** Starts the motions for the move that has just been made. */
  showMove(): void {
    const { disks, popped, outcome } = this.#table;
    const last = disks.at(-1);
    if (outcome && outcome !== 'no-room') {
      this.#loss.start(LOSS_MS);
      return this.#painter.play(effects.value?.crash());
    }
    if (popped.length > 0) this.#painter.play(effects.value?.pop(popped));
    else if (last) this.#painter.play(effects.value?.landing(last));
    if (outcome && last) this.#painter.play(effects.value?.cheer(last));
  }

  showRefusal(): void {
    this.#painter.play(effects.value?.refusal());
  }

  /** Returns whether anything still moves. */
  update(elapsedMs: number): boolean {
    const isMoving = this.#painter.update(elapsedMs);
    return this.#loss.advance(elapsedMs) || isMoving;
  }

  draw(context: Context, colors: Colors, moment: Moment): void {
    const [painter, table] = [this.#painter, this.#table];
    const scene = painter.begin(context, colors, facesFor(colors.isDark, table.puzzle.mode));
    const { size } = scene;
    if (table.isTimed)
      drawTimeBar(context, size, timeLeftMs(table, moment.atMs) / allowanceMs(table));
    if (rules.score(table) === 0 && !table.outcome) this.#drawGoal(scene, moment.goal);
    if (moment.aim && !table.outcome) this.#drawHalos(scene, moment.aim);

    const pieces = painter.drawDisks(scene, table.disks);
    if (table.outcome) this.#drawOutcome(scene, pieces);
    else this.#drawAims(scene, pieces, moment);
    painter.finish(scene);
    const corner = { x: size.width - 28, y: size.height - 22 };
    if (moment.showsCount) drawText(context, colors, String(rules.score(table)), 26, corner);
  }

  /** It is printed on the floor, so it covers nothing. */
  #drawGoal({ context, colors, size }: Scene, goal: string): void {
    withAlpha(context, 0.72, () => {
      for (const [row, line] of linesOf(goal).entries())
        drawText(context, colors, line, 15, { x: size.width / 2, y: size.height / 6 + 20 * row });
    });
  }

  /** In Pop, a light under each disk that the `aim` would pop. */
  #drawHalos({ context, pieceOf }: Scene, aim: ColoredDisk): void {
    const { puzzle, disks } = this.#table;
    if (puzzle.mode !== 'pop' || faultOf(aim, disks)) return;
    const group = poppedBy(disks, aim).map(pieceOf);
    for (const piece of group) fillCircle(context, piece, piece.radius + 10, '#ffc23355');
    for (const piece of group) fillCircle(context, piece, piece.radius + 5, '#ffc233');
  }

  #drawAims(scene: Scene, pieces: DrawnDisk[], { aim, ghost, refused, hasAimed }: Moment): void {
    const { context, colors, pixel, pieceOf } = scene;
    const camera = this.#camera;
    const { disks, puzzle } = this.#table;
    if (ghost) {
      context.setLineDash([4 * pixel, 4 * pixel]);
      fillCircle(context, camera.toUpright(ghost), ghost.radius, '#9b7bea44');
      stroke(context, colors.ink, pixel);
      context.setLineDash([]);
    }
    // Classic gives no warning, as judging the gap is the game.
    const isBlocked = aim && puzzle.mode !== 'classic' && faultOf(aim, disks);
    const fault = refused ?? (isBlocked && hasAimed ? aim : undefined);
    if (fault) return drawFault(scene, pieceOf(fault), pieces);
    // The aim still lies where the last disk is landing or popping, and would spoil the sight.
    if (!aim || (!hasAimed && this.#painter.isMoving && rules.score(this.#table) > 0)) return;
    drawAim(context, colors, pieceOf(aim), pixel);
  }

  #drawOutcome(scene: Scene, pieces: DrawnDisk[]): void {
    const { offender, outcome } = this.#table;
    const { progress } = this.#loss;
    if (outcome === 'timeout') effects.value?.drawTimeout(scene, progress);
    if (!offender) return;
    const piece = scene.pieceOf({ ...nextDisk(this.#table), ...offender });
    if (effects.value) effects.value.drawLoss(scene, piece, pieces, progress);
    else drawFault(scene, piece, pieces);
  }
}
