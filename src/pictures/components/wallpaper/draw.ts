import { scratchCanvas } from '../../../canvas/surface.js';
import type { Size } from '../../../core/geometry.js';
import type { Picture } from '../../model/picture.js';
import { snapshot } from '../grid/bitmap.js';
import { groundFor, isFullBleed, type Ground } from './grounds.js';
import { placeOver, placeWithin, type Placement, type Room } from './layout.js';

type Context = CanvasRenderingContext2D;

/** Across the shorter side. They measure the mat and the sparks, whatever the picture's cells. */
const GROUND_CELLS = 60;
const SHADOW = '#00000038';
const MAT = '#fffaf0';
const SPARK = '#ffffff40';
/** Where sparks go, as shares of the width and height. None is behind a clock. */
const SPARKS = [
  [0.08, 0.27],
  [0.9, 0.31],
  [0.3, 0.33],
  [0.14, 0.88],
  [0.56, 0.92],
  [0.84, 0.86],
] as const;

/** The whole picture on a ground that suits it. A full-bleed one gets a mat. */
export function drawOnGround(picture: Picture, size: Size, room: Room): HTMLCanvasElement {
  const context = scratchCanvas(size.width, size.height);
  const unit = Math.ceil(Math.min(size.width, size.height) / GROUND_CELLS);
  const { left, top, cellPx } = placeWithin(picture, size, room);
  const [width, height] = [picture.columns * cellPx, picture.rows * cellPx];
  drawSky(context, groundFor(picture));
  drawSparks(context, unit);
  Object.assign(context, { shadowColor: SHADOW, shadowBlur: 3 * unit, shadowOffsetY: unit });
  if (isFullBleed(picture)) {
    context.fillStyle = MAT;
    context.fillRect(left - unit, top - unit, width + 2 * unit, height + 2 * unit);
    context.shadowColor = 'transparent';
  }
  drawCells(context, picture, { left, top, cellPx });
  return context.canvas;
}

/** A full-bleed picture, cropped to fill the image. */
export function drawFullScreen(picture: Picture, size: Size, position: number): HTMLCanvasElement {
  const context = scratchCanvas(size.width, size.height);
  drawCells(context, picture, placeOver(picture, size, position));
  return context.canvas;
}

function drawCells(context: Context, picture: Picture, { left, top, cellPx }: Placement): void {
  context.imageSmoothingEnabled = false;
  context.drawImage(snapshot(picture), left, top, picture.columns * cellPx, picture.rows * cellPx);
}

function drawSky(context: Context, [top, bottom]: Ground): void {
  const { width, height } = context.canvas;
  const sky = context.createLinearGradient(0, 0, 0, height);
  sky.addColorStop(0, top);
  sky.addColorStop(1, bottom);
  context.fillStyle = sky;
  context.fillRect(0, 0, width, height);
}

function drawSparks(context: Context, unit: number): void {
  const { width, height } = context.canvas;
  context.fillStyle = SPARK;
  for (const [index, [across, down]] of SPARKS.entries()) {
    const left = unit * Math.floor((width * across) / unit);
    const top = unit * Math.floor((height * down) / unit);
    const arm = index % 2 === 0 ? unit : 0;
    context.fillRect(left - arm, top, unit + 2 * arm, unit);
    context.fillRect(left, top - arm, unit, unit + 2 * arm);
  }
}
