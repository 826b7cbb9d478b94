import {
  fillCircle,
  stroke,
  traceCircle,
  withAlpha,
  type Context,
} from '../../../canvas/shapes.js';
import type { Colors } from '../../../canvas/theme.js';
import { prefersStillness } from '../../../canvas/tween.js';
import { between, distance, type Point } from '../../../core/geometry.js';
import type { DiskCamera } from '../camera.js';
import { drawAim, drawPieces } from '../drawing/disk.js';
import { drawFault } from '../drawing/fault.js';
import { cheer, landing, refusal } from '../drawing/motions.js';
import { Painter } from '../drawing/painter.js';
import type { Scene } from '../drawing/scene.js';
import type { FitDisk, FitTable } from '../rules/fit/table.js';
import { fitFaces, stonePieces } from './faces.js';
import type { Hand, Held } from './hand.js';
import { beacon, leaving, sparkle } from './motions.js';

/** In this time a disk glides about two thirds of the way to where it belongs. */
const GLIDE_MS = 45;
const REFUSAL = { shownMs: 1800, fadeMs: 300 };
/** How high a carried disk is held once it has found room. */
const SETTLED_LIFT = 0.3;

type Grip = Pick<Hand, 'held' | 'pointedAt'>;

export class FitDrawing {
  readonly #camera: DiskCamera;
  readonly #table: FitTable;
  readonly #grip: Grip;
  readonly #painter: Painter;
  /** The disks as of the last move that was shown. */
  #disks: FitDisk[];
  /** Where each disk is drawn on its way, by slot. */
  #places = new Map<number, Point>();
  #refused: { disk: FitDisk; leftMs: number } | undefined;

  constructor(camera: DiskCamera, table: FitTable, grip: Grip) {
    this.#camera = camera;
    this.#table = table;
    this.#grip = grip;
    this.#painter = new Painter(camera);
    this.#disks = table.disks;
  }

  placeOf = ({ slot, x, y }: FitDisk): Point => this.#places.get(slot) ?? { x, y };

  /** Starts the motions for whatever has changed on the board. */
  showMove(isHint = false): void {
    const painter = this.#painter;
    const { disks, outcome } = this.#table;
    const carried = this.#carried?.disk.slot;
    const isAmong = (others: FitDisk[], { slot }: FitDisk) =>
      others.some((other) => other.slot === slot);
    for (const disk of this.#disks)
      if (!isAmong(disks, disk) && disk.slot !== carried) painter.play(leaving(disk));
    const arrived = disks.filter((disk) => !isAmong(this.#disks, disk) || disk.slot === carried);
    if (arrived.length === 1) painter.play(landing(arrived[0]!));
    if (isHint) painter.play(beacon(disks.at(-1)!));
    if (outcome) {
      painter.play(cheer(disks.at(-1)!));
      painter.play(sparkle(disks, disks.at(-1)!));
    }
    this.#disks = disks;
    this.#refused = undefined;
  }

  showRefusal(disk: FitDisk): void {
    this.#refused = { disk, leftMs: REFUSAL.shownMs };
    this.#painter.play(refusal());
  }

  /** Returns whether anything still moves. */
  update(elapsedMs: number): boolean {
    if (this.#refused) this.#refused.leftMs -= elapsedMs;
    if (this.#carried || (this.#refused?.leftMs ?? 0) <= 0) this.#refused = undefined;
    const isGliding = this.#glide(elapsedMs);
    return this.#painter.update(elapsedMs) || isGliding || this.#refused !== undefined;
  }

  draw(context: Context, colors: Colors): void {
    const painter = this.#painter;
    const { stones, disks } = this.#table;
    const { held, pointedAt } = this.#grip;
    const fixtures = stonePieces(stones, colors.isDark);
    const scene = painter.begin(context, colors, fitFaces(colors.isDark), fixtures);
    const lying = disks.filter(({ slot }) => slot !== this.#carried?.disk.slot);
    painter.drawDisks(scene, lying, this.placeOf);
    if (this.#refused) this.#drawRefusal(scene, this.#refused);
    else if (held) this.#drawHeld(scene, held);
    if (pointedAt) this.#drawRing(scene, pointedAt);
    painter.finish(scene);
  }

  get #carried(): Held | undefined {
    const { held } = this.#grip;
    return held?.isCarried ? held : undefined;
  }

  /** Moves each disk toward where it lies, or where the held one would push it. */
  #glide(elapsedMs: number): boolean {
    const carried = this.#carried;
    const goals = [
      ...this.#table.disks,
      ...(this.#grip.held?.landing?.nudged ?? []),
      ...(carried ? [carried.landing?.disk ?? carried.disk] : []),
    ];
    const share = prefersStillness() ? 1 : 1 - Math.exp(-elapsedMs / GLIDE_MS);
    const places = new Map<number, Point>();
    let isGliding = false;
    for (const goal of new Map(goals.map((disk) => [disk.slot, disk])).values()) {
      const place = between(this.placeOf(goal), goal, share);
      const hasArrived = distance(place, goal) < 0.1;
      places.set(goal.slot, hasArrived ? { x: goal.x, y: goal.y } : place);
      isGliding ||= !hasArrived;
    }
    this.#places = places;
    return isGliding;
  }

  /** A carried disk with no room floats above the canvas, where `Floater` shows it. */
  #drawHeld({ context, colors, pixel, pieceOf }: Scene, { disk, landing, isCarried }: Held): void {
    if (!isCarried) {
      const outline = pieceOf(landing?.disk ?? disk);
      withAlpha(context, landing ? 1 : 0.35, () => drawAim(context, colors, outline, pixel));
    } else if (landing) {
      const piece = pieceOf({ ...disk, ...this.placeOf(landing.disk) });
      fillCircle(context, piece, piece.radius + 3 * pixel, '#ffffffd9');
      drawPieces(context, [{ ...piece, lift: SETTLED_LIFT }]);
    }
  }

  #drawRing({ context, colors, pixel, pieceOf }: Scene, disk: FitDisk): void {
    traceCircle(context, pieceOf(disk), disk.radius);
    stroke(context, colors.board, 6 * pixel);
    stroke(context, colors.ink, 2.5 * pixel);
  }

  #drawRefusal(scene: Scene, { disk, leftMs }: { disk: FitDisk; leftMs: number }): void {
    const { stones, disks } = this.#table;
    const others = [...stones, ...disks.filter(({ slot }) => slot !== disk.slot)];
    const upright = others.map((other) => this.#camera.toUpright(other));
    withAlpha(scene.context, Math.min(1, leftMs / REFUSAL.fadeMs), () =>
      drawFault(scene, scene.pieceOf(disk), upright),
    );
  }
}
