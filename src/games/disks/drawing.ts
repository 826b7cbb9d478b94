import type { Camera } from '../../canvas/camera.js';
import { fillCircle, stroke, traceCircle, withAlpha, type Context } from '../../canvas/shapes.js';
import type { Colors } from '../../canvas/theme.js';
import { Tween } from '../../canvas/tween.js';
import type { Point } from '../../core/geometry.js';
import { paletteFor } from './colors.js';
import { BOARD, faultOf, type Circle } from './rules/disks.js';
import { allowanceMs, isOnLatest, timeLeftMs, type Table } from './rules/rules.js';

const SETTLE_MS = 180;
const TIME_BAR = { color: '#ff17173f', height: 14 };
const GOAL: Lettering = { font: '16px', x: 200, y: 36 };
const COUNT: Lettering = { font: '700 26px', x: 378, y: 292 };

interface Lettering extends Point {
  font: string;
}

interface Moment {
  aim: Circle;
  /** The spot that zen mode has just refused. */
  refused?: Circle;
  atMs: number;
  /** What an empty board says. */
  goal: string;
}

export class DiskDrawing {
  readonly #camera: Camera;
  readonly #table: Table;
  readonly #settling = new Tween();

  constructor(camera: Camera, table: Table) {
    this.#camera = camera;
    this.#table = table;
  }

  settle(): void {
    this.#settling.start(SETTLE_MS);
  }

  update(elapsedMs: number): boolean {
    return this.#settling.advance(elapsedMs);
  }

  draw(context: Context, colors: Colors, { aim, refused, atMs, goal }: Moment): void {
    const camera = this.#camera;
    const { disks, outcome, offender, puzzle } = this.#table;
    const pixel = 1 / camera.scale;
    camera.applyTo(context);
    context.fillStyle = colors.board;
    context.fillRect(0, 0, BOARD.width, BOARD.height);
    context.beginPath();
    context.rect(-pixel, -pixel, BOARD.width + 2 * pixel, BOARD.height + 2 * pixel);
    stroke(context, colors.ink, 2 * pixel);
    this.#drawDisks(context, colors);
    this.#drawTimeBar(context, atMs);
    // The disk that came too late, or that found no room, is only a trace.
    if (outcome) context.setLineDash([4 * pixel, 4 * pixel]);
    if (!offender) drawOutline(context, colors, aim, pixel);
    context.setLineDash([]);
    const isWarned =
      puzzle.mode === 'zen' && !outcome && !isOnLatest(this.#table, aim) && faultOf(aim, disks);
    const fault = offender ?? refused ?? (isWarned ? aim : undefined);
    if (fault) drawFault(context, colors, fault, pixel);
    drawText(context, colors, String(disks.length), COUNT);
    if (disks.length === 0) drawText(context, colors, goal, GOAL);
  }

  #drawDisks(context: Context, { isDark }: Colors): void {
    const palette = paletteFor(isDark);
    const { disks } = this.#table;
    for (const disk of disks) {
      const growth = disk === disks.at(-1) ? 0.75 + 0.25 * this.#settling.eased : 1;
      fillCircle(context, disk, disk.radius * growth, palette[disk.color]!);
      traceCircle(context, disk, disk.radius * growth * 0.72);
      stroke(context, isDark ? '#0002' : '#fff3', 1.2);
    }
  }

  #drawTimeBar(context: Context, atMs: number): void {
    if (!this.#table.isTimed) return;
    const share = timeLeftMs(this.#table, atMs) / allowanceMs(this.#table);
    context.fillStyle = TIME_BAR.color;
    context.fillRect(0, BOARD.height - TIME_BAR.height, BOARD.width * share, TIME_BAR.height);
  }
}

/** The line lies inside the disk's edge, so an outline that clears its neighbors is a legal one. */
function drawOutline(context: Context, { ink, board }: Colors, disk: Circle, pixel: number): void {
  // A second tone within, so that it shows on a disk of any color.
  traceCircle(context, disk, disk.radius - 2 * pixel);
  stroke(context, board, 3 * pixel);
  traceCircle(context, disk, disk.radius - pixel);
  stroke(context, ink, 2 * pixel);
  fillCircle(context, disk, 1.5 * pixel, ink);
}

/** Crossed out, so that it does not depend on being seen as red. */
function drawFault(context: Context, colors: Colors, disk: Circle, pixel: number): void {
  const { x, y, radius } = disk;
  withAlpha(context, 0.6, () => fillCircle(context, disk, radius, colors.board));
  traceCircle(context, disk, radius - 1.5 * pixel);
  const arm = 0.35 * radius;
  for (const slope of [arm, -arm]) {
    context.moveTo(x - arm, y - slope);
    context.lineTo(x + arm, y + slope);
  }
  context.lineCap = 'round';
  stroke(context, colors.alert, 3 * pixel);
}

/** Edged in the board's color, so that it can be read over a disk. */
function drawText(context: Context, colors: Colors, text: string, { font, x, y }: Lettering): void {
  context.font = `${font} ${colors.font}`;
  context.textAlign = 'center';
  context.lineJoin = 'round';
  context.lineWidth = 4;
  context.strokeStyle = colors.board;
  context.strokeText(text, x, y, BOARD.width);
  context.fillStyle = colors.ink;
  context.fillText(text, x, y, BOARD.width);
}
