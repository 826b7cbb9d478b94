import { fillCircle, stroke, withAlpha, type Context } from '../../canvas/shapes.js';
import type { Colors } from '../../canvas/theme.js';
import { Tween } from '../../canvas/tween.js';
import { LazyModule } from '../../core/loading.js';
import type { DiskCamera } from './camera.js';
import { boundsOf, drawBoard, drawTimeBar } from './drawing/board.js';
import { drawAim, drawPieces, type Piece } from './drawing/disk.js';
import { facesFor } from './drawing/face.js';
import { drawFault } from './drawing/fault.js';
import type { Motion, Scene } from './drawing/scene.js';
import { Stamps } from './drawing/stamps.js';
import { drawText, linesOf } from './drawing/text.js';
import { faultOf, type Circle } from './rules/disks.js';
import { poppedBy, type ColoredDisk } from './rules/pop.js';
import { allowanceMs, nextDisk, rules, timeLeftMs, type Table } from './rules/rules.js';

const LOSS_MS = 700;

export const effects = new LazyModule(() => import('./drawing/effects.js'));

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

/** Draws in upright units, so that light, text and the time bar stay put when the board turns. */
export class DiskDrawing {
  readonly #camera: DiskCamera;
  readonly #table: Table;
  readonly #loss = new Tween();
  readonly #stamps = new Stamps();
  #motions: { motion: Motion; tween: Tween }[] = [];

  constructor(camera: DiskCamera, table: Table) {
    this.#camera = camera;
    this.#table = table;
  }

  /** Starts the motions for the move that has just been made. */
  showMove(): void {
    const { disks, popped, outcome } = this.#table;
    const last = disks.at(-1);
    if (outcome && outcome !== 'no-room') {
      this.#loss.start(LOSS_MS);
      return this.#play(effects.value?.crash());
    }
    if (popped.length > 0) this.#play(effects.value?.pop(popped));
    else if (last) this.#play(effects.value?.landing(last));
    if (outcome && last) this.#play(effects.value?.cheer(last));
  }

  showRefusal(): void {
    this.#play(effects.value?.refusal());
  }

  /** Returns whether anything still moves. */
  update(elapsedMs: number): boolean {
    this.#motions = this.#motions.filter(({ tween }) => tween.advance(elapsedMs));
    return this.#loss.advance(elapsedMs) || this.#motions.length > 0;
  }

  draw(context: Context, colors: Colors, moment: Moment): void {
    const camera = this.#camera;
    const table = this.#table;
    const { upright, uprightSize: size } = camera;
    const faces = facesFor(colors.isDark, table.puzzle.mode);
    const pieceOf = (disk: ColoredDisk) => ({
      ...camera.toUpright(disk),
      face: faces[disk.color]!,
    });
    const scene = { context, colors, size, pixel: 1 / upright.scale, pieceOf };
    const [motions, stamps] = [this.#motions, this.#stamps];

    upright.applyTo(context);
    for (const { motion, tween } of motions)
      if (motion.jolt) context.translate(...motion.jolt(tween.progress));
    stamps.begin(context, colors);
    stamps.print(context, `board ${size.width}`, boundsOf(size), (image) =>
      drawBoard(image, colors, size),
    );
    if (table.isTimed)
      drawTimeBar(context, size, timeLeftMs(table, moment.atMs) / allowanceMs(table));
    if (rules.score(table) === 0 && !table.outcome) this.#drawGoal(scene, moment.goal);
    for (const { motion, tween } of motions) motion.drawUnder?.(scene, tween.progress);
    if (moment.aim && !table.outcome) this.#drawHalos(scene, moment.aim);

    const pieces = table.disks.map((disk) => this.#displaced(scene, disk));
    drawPieces(context, pieces, stamps);
    if (table.outcome) this.#drawOutcome(scene, pieces);
    else this.#drawAims(scene, pieces, moment);
    for (const { motion, tween } of motions) motion.drawOver?.(scene, tween.progress);
    const corner = { x: size.width - 28, y: size.height - 22 };
    if (moment.showsCount) drawText(context, colors, String(rules.score(table)), 26, corner);
  }

  #play(motion: Motion | undefined): void {
    if (!motion) return;
    const tween = new Tween();
    tween.start(motion.durationMs);
    if (tween.isRunning) this.#motions.push({ motion, tween });
  }

  #displaced(scene: Scene, disk: ColoredDisk): Piece {
    return this.#motions.reduce(
      (piece, { motion, tween }) => motion.displace?.(disk, piece, tween.progress, scene) ?? piece,
      scene.pieceOf(disk),
    );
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

  #drawAims(scene: Scene, pieces: Piece[], { aim, ghost, refused, hasAimed }: Moment): void {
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
    if (!aim || (!hasAimed && this.#motions.length > 0 && rules.score(this.#table) > 0)) return;
    drawAim(context, colors, pieceOf(aim), pixel);
  }

  #drawOutcome(scene: Scene, pieces: Piece[]): void {
    const { offender, outcome } = this.#table;
    const { progress } = this.#loss;
    if (outcome === 'timeout') effects.value?.drawTimeout(scene, progress);
    if (!offender) return;
    const piece = scene.pieceOf({ ...nextDisk(this.#table), ...offender });
    if (effects.value) effects.value.drawLoss(scene, piece, pieces, progress);
    else drawFault(scene, piece, pieces);
  }
}
