import { fillCircle, stroke, traceCircle, withAlpha, type Context } from '../../canvas/shapes.js';
import type { Colors } from '../../canvas/theme.js';
import { Tween } from '../../canvas/tween.js';
import type { Point } from '../../core/geometry.js';
import type { DiskCamera } from './camera.js';
import { paletteFor } from './colors.js';
import { drawDisk, drawOutline, drawSymbol } from './drawing/disk.js';
import { drawFault, drawLens } from './drawing/fault.js';
import { faultOf, type Circle } from './rules/disks.js';
import { pointsFor, poppedBy, type ColoredDisk } from './rules/pop.js';
import { allowanceMs, rules, timeLeftMs, type Table } from './rules/rules.js';

const SETTLE_MS = 180;
const BURST_MS = 520;
const TIME_BAR = { color: '#ff17173f', height: 14 };
const RIM_PX = 5;

interface Moment {
  /** Absent in a replay. */
  aim?: ColoredDisk;
  /** The disk that a rival placed last. */
  ghost?: Circle;
  /** The spot that zen mode has just refused. */
  refused?: Circle;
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
  readonly #settling = new Tween();
  readonly #bursting = new Tween();

  constructor(camera: DiskCamera, table: Table) {
    this.#camera = camera;
    this.#table = table;
  }

  settle(): void {
    if (this.#table.popped.length > 0) this.#bursting.start(BURST_MS);
    else this.#settling.start(SETTLE_MS);
  }

  update(elapsedMs: number): boolean {
    return [this.#settling, this.#bursting].map((tween) => tween.advance(elapsedMs)).includes(true);
  }

  draw(context: Context, colors: Colors, moment: Moment): void {
    const camera = this.#camera;
    const { aim, ghost, refused, atMs, goal, showsCount } = moment;
    const { disks, outcome, offender, puzzle } = this.#table;
    const { upright, uprightSize: size } = camera;
    const pixel = 1 / upright.scale;
    upright.applyTo(context);
    this.#drawBoard(context, colors, pixel);
    this.#drawTimeBar(context, atMs);
    if (this.#bursting.isRunning) this.#drawBurst(context, colors, pixel);
    // A rival's disk is only a trace, and so is one that came too late or found no room.
    context.setLineDash([4 * pixel, 4 * pixel]);
    if (ghost) {
      fillCircle(context, camera.toUpright(ghost), ghost.radius, '#9b7bea44');
      stroke(context, colors.ink, pixel);
    }
    if (!outcome) context.setLineDash([]);
    const isPop = puzzle.mode === 'pop';
    const isFree = aim && !faultOf(aim, disks);
    if (isPop && isFree && !outcome) this.#drawPreview(context, colors, aim, pixel);
    if (aim && !offender && (isFree || !isPop))
      drawOutline(context, colors, camera.toUpright(aim), pixel);
    context.setLineDash([]);

    const isWarned = aim && puzzle.mode !== 'classic' && !outcome && !isFree;
    const fault = offender ?? refused ?? (isWarned && moment.hasAimed ? aim : undefined);
    if (fault) this.#drawFault(context, colors, fault, pixel);
    if (showsCount)
      drawText(context, colors, String(rules.score(this.#table)), '700 26px', {
        x: size.width - 22,
        y: size.height - 8,
      });
    if (rules.score(this.#table) === 0)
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

    const { disks } = this.#table;
    for (const disk of disks) {
      const growth = disk === disks.at(-1) ? 0.75 + 0.25 * this.#settling.eased : 1;
      this.#drawOne(context, colors, { ...disk, radius: disk.radius * growth });
    }
  }

  #drawOne(context: Context, colors: Colors, disk: ColoredDisk): void {
    const { mode } = this.#table.puzzle;
    const shown = this.#camera.toUpright(disk);
    drawDisk(context, shown, paletteFor(colors.isDark, mode)[disk.color]!);
    if (mode === 'pop') drawSymbol(context, shown, colors.board);
  }

  /** The chosen disk where it would land, and a ring of light round each disk that it would pop. */
  #drawPreview(context: Context, colors: Colors, aim: ColoredDisk, pixel: number): void {
    withAlpha(context, 0.55, () => this.#drawOne(context, colors, aim));
    for (const disk of poppedBy(this.#table.disks, aim)) {
      fillCircle(context, this.#camera.toUpright(disk), disk.radius, '#fff4');
      stroke(context, '#f2b01e', 6 * pixel);
    }
  }

  #drawBurst(context: Context, colors: Colors, pixel: number): void {
    const { popped } = this.#table;
    const { eased, progress } = this.#bursting;
    withAlpha(context, 1 - progress, () => {
      for (const disk of popped) {
        this.#drawOne(context, colors, { ...disk, radius: disk.radius * (1 - eased) });
        traceCircle(context, this.#camera.toUpright(disk), disk.radius * (1 + eased / 2));
        stroke(context, paletteFor(colors.isDark, 'pop')[disk.color]!, 4 * pixel);
      }
    });
    if (!popped[0]) return;
    const { x, y } = this.#camera.toUpright(popped[0]);
    drawText(context, colors, `+${pointsFor(popped.length)}`, '800 22px', {
      x: Math.max(x, 30),
      y: y + 8 - 14 * eased,
    });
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
