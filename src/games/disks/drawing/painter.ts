import type { Context } from '../../../canvas/shapes.js';
import type { Colors } from '../../../canvas/theme.js';
import { Tween } from '../../../canvas/tween.js';
import type { Point } from '../../../core/geometry.js';
import type { DiskCamera } from '../camera.js';
import type { ColoredDisk } from '../rules/pop.js';
import { boundsOf, drawBoard } from './board.js';
import { drawPieces, type DrawnDisk } from './disk.js';
import type { Face } from './face.js';
import type { Motion, Scene } from './scene.js';
import { Stamps } from './stamps.js';

/**
 * Draws one game's board and disks, and plays its motions. It draws in upright units, so that
 * light and text stay put when the board turns.
 */
export class Painter {
  readonly #camera: DiskCamera;
  readonly #stamps = new Stamps();
  #motions: { motion: Motion; tween: Tween }[] = [];

  constructor(camera: DiskCamera) {
    this.#camera = camera;
  }

  get isMoving(): boolean {
    return this.#motions.length > 0;
  }

  play(motion: Motion | undefined): void {
    if (!motion) return;
    const tween = new Tween();
    tween.start(motion.durationMs);
    if (tween.isRunning) this.#motions.push({ motion, tween });
  }

  /** Returns whether anything still moves. */
  update(elapsedMs: number): boolean {
    this.#motions = this.#motions.filter(({ tween }) => tween.advance(elapsedMs));
    return this.isMoving;
  }

  /** Begins a frame with the board, and with the `fixtures` that lie on it for the whole game. */
  begin(context: Context, colors: Colors, faces: Face[], fixtures: DrawnDisk[] = []): Scene {
    const camera = this.#camera;
    const { upright, uprightSize: size } = camera;
    upright.applyTo(context);
    for (const { motion, tween } of this.#motions)
      if (motion.jolt) context.translate(...motion.jolt(tween.progress));
    this.#stamps.begin(context, colors);
    this.#stamps.print(context, `board ${size.width}`, boundsOf(size), (image) => {
      drawBoard(image, colors, size);
      drawPieces(
        image,
        fixtures.map((piece) => camera.toUpright(piece)),
      );
    });
    const pieceOf = (disk: ColoredDisk) => ({
      ...camera.toUpright(disk),
      face: faces[disk.color]!,
    });
    return { context, colors, size, pixel: 1 / upright.scale, pieceOf };
  }

  /** Draws the disks where the motions have them, and returns those pieces. */
  drawDisks<Disk extends ColoredDisk>(
    scene: Scene,
    disks: Disk[],
    shownAt: (disk: Disk) => Point = (disk) => disk,
  ): DrawnDisk[] {
    for (const { motion, tween } of this.#motions) motion.drawUnder?.(scene, tween.progress);
    const pieces = disks.map((disk) =>
      this.#motions.reduce(
        (piece, { motion, tween }) =>
          motion.displace?.(disk, piece, tween.progress, scene) ?? piece,
        scene.pieceOf({ ...disk, ...shownAt(disk) }),
      ),
    );
    drawPieces(scene.context, pieces, this.#stamps);
    return pieces;
  }

  /** Ends a frame with what the motions draw above all else. */
  finish(scene: Scene): void {
    for (const { motion, tween } of this.#motions) motion.drawOver?.(scene, tween.progress);
  }
}
