import { scratchCanvas } from '../../../canvas/surface.js';
import type { Picture } from '../../model/picture.js';
import { mix } from '../../patterns/kit/colors.js';
import { snapshot } from '../grid/bitmap.js';
import { groundFor, isFullBleed } from './grounds.js';
import { placeOver, placeWithin, type Placement, type Room, type Size } from './layout.js';

type Context = CanvasRenderingContext2D;

/** Across the shorter side. The ground has cells too, whose size does not depend on the picture's. */
const GROUND_CELLS = 60;
const SKY_BANDS = 14;
const SHADOW = '#00000038';
const MAT = '#fffaf0';
const SPARK = '#ffffff40';
/** Where sparks go, as shares of the width and height. None is behind a clock. */
const SPARKS = [
  [0.08, 0.27],
  [0.9, 0.31],
  [0.3, 0.33],
  [0.05, 0.62],
  [0.95, 0.7],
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
  drawSky(context, picture, unit);
  drawSparks(context, unit);
  Object.assign(context, { shadowColor: SHADOW, shadowOffsetX: unit, shadowOffsetY: unit });
  if (isFullBleed(picture)) {
    context.fillStyle = MAT;
    context.fillRect(left - unit, top - unit, width + 2 * unit, height + 2 * unit);
    context.shadowColor = 'transparent';
  }
  drawCells(context, picture, { left, top, cellPx });
  return context.canvas;
}

/** A full-bleed picture, cropped to fill the image. */
export function drawFullScreen(picture: Picture, size: Size): HTMLCanvasElement {
  const context = scratchCanvas(size.width, size.height);
  drawCells(context, picture, placeOver(picture, size));
  return context.canvas;
}

function drawCells(context: Context, picture: Picture, { left, top, cellPx }: Placement): void {
  context.imageSmoothingEnabled = false;
  context.drawImage(snapshot(picture), left, top, picture.columns * cellPx, picture.rows * cellPx);
}

/** Bands of color, each of which begins with a checkered row. */
function drawSky(context: Context, picture: Picture, unit: number): void {
  const { width, height } = context.canvas;
  const ground = groundFor(picture);
  for (let band = 0; band < SKY_BANDS; band++) {
    const top = unit * Math.round((height * band) / SKY_BANDS / unit);
    context.fillStyle = mix(...ground, band / (SKY_BANDS - 1));
    context.fillRect(0, top, width, height - top);
    for (let left = 0; left < width; left += 2 * unit)
      context.fillRect(left, top - unit, unit, unit);
  }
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
