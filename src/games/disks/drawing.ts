import { stroke, type Context } from '../../canvas/shapes.js';
import type { Colors } from '../../canvas/theme.js';
import { Tween } from '../../canvas/tween.js';
import type { Point } from '../../core/geometry.js';
import type { DiskCamera } from './camera.js';
import { paletteFor } from './colors.js';
import { drawDisk, drawOutline } from './drawing/disk.js';
import { drawFault, drawLens } from './drawing/fault.js';
import { faultOf, type Circle } from './rules/disks.js';
import { allowanceMs, isOnLatest, timeLeftMs, type Table } from './rules/rules.js';

const SETTLE_MS = 180;
const TIME_BAR = { color: '#ff17173f', height: 14 };
const RIM_PX = 5;

interface Moment {
  aim: Circle;
  /** The spot that zen mode has just refused. */
  refused?: Circle;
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
  readonly #settling = new Tween();

  constructor(camera: DiskCamera, table: Table) {
    this.#camera = camera;
    this.#table = table;
  }

  settle(): void {
    this.#settling.start(SETTLE_MS);
  }

  update(elapsedMs: number): boolean {
    return this.#settling.advance(elapsedMs);
  }

  draw(context: Context, colors: Colors, moment: Moment): void {
    const camera = this.#camera;
    const { aim, refused, atMs, goal, showsCount } = moment;
    const { disks, outcome, offender, puzzle } = this.#table;
    const { upright, uprightSize: size } = camera;
    const pixel = 1 / upright.scale;
    upright.applyTo(context);
    this.#drawBoard(context, colors, pixel);
    this.#drawTimeBar(context, atMs);
    // The disk that came too late, or that found no room, is only a trace.
    if (outcome) context.setLineDash([4 * pixel, 4 * pixel]);
    if (!offender) drawOutline(context, colors, camera.toUpright(aim), pixel);
    context.setLineDash([]);

    const isWarned =
      puzzle.mode === 'zen' && !outcome && !isOnLatest(this.#table, aim) && faultOf(aim, disks);
    const fault = offender ?? refused ?? (isWarned ? aim : undefined);
    if (fault) this.#drawFault(context, colors, fault, pixel);
    if (showsCount)
      drawText(context, colors, String(disks.length), '700 26px', {
        x: size.width - 22,
        y: size.height - 8,
      });
    if (disks.length === 0)
      drawText(context, colors, goal, '600 14px', { x: size.width / 2, y: 36 });
  }

  #drawBoard(context: Context, colors: Colors, pixel: number): void {
    const { width, height } = this.#camera.uprightSize;
    context.beginPath();
    context.rect(0, 0, width, height);
    context.lineJoin = 'round';
    stroke(context, colors.wall, 2 * RIM_PX * pixel);
    context.fillStyle = colors.board;
    context.fill();

    const palette = paletteFor(colors.isDark);
    const { disks } = this.#table;
    for (const disk of disks) {
      const growth = disk === disks.at(-1) ? 0.75 + 0.25 * this.#settling.eased : 1;
      const shown = { ...this.#camera.toUpright(disk), radius: disk.radius * growth };
      drawDisk(context, shown, palette[disk.color]!);
    }
  }

  #drawFault(context: Context, colors: Colors, fault: Circle, pixel: number): void {
    const camera = this.#camera;
    const scene = {
      disk: camera.toUpright(fault),
      others: this.#table.disks.map((disk) => camera.toUpright(disk)),
      size: camera.uprightSize,
    };
    drawFault(context, colors, scene, pixel);
    if (fault !== this.#table.offender) return;
    drawLens(context, colors, scene, pixel, (lensPixel) => {
      this.#drawBoard(context, colors, lensPixel);
      drawFault(context, colors, scene, lensPixel);
    });
  }

  #drawTimeBar(context: Context, atMs: number): void {
    if (!this.#table.isTimed) return;
    const { width, height } = this.#camera.uprightSize;
    const share = timeLeftMs(this.#table, atMs) / allowanceMs(this.#table);
    context.fillStyle = TIME_BAR.color;
    context.fillRect(0, height - TIME_BAR.height, width * share, TIME_BAR.height);
  }
}

/** Edged in the board's color, so that it can be read over a disk. */
function drawText(
  context: Context,
  colors: Colors,
  text: string,
  font: string,
  { x, y }: Point,
): void {
  const mostWidth = 2 * x - 16;
  context.font = `${font} ${colors.font}`;
  context.textAlign = 'center';
  context.lineJoin = 'round';
  context.lineWidth = 4;
  context.strokeStyle = colors.board;
  context.strokeText(text, x, y, mostWidth);
  context.fillStyle = colors.ink;
  context.fillText(text, x, y, mostWidth);
}
