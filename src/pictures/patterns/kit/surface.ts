import type { PatternSize } from '../catalog.js';
import type { Color } from './colors.js';
import type { Dice } from './dice.js';

/** Draws one picture. Saves and links depend on the result, so a released family never changes. */
export type Family = (dice: Dice, size: PatternSize) => Surface;

/** One color, or a color for each cell. A cell that gets none stays as it is. */
export type Ink = Color | ((x: number, y: number) => Color | false | undefined);

export type Spot = readonly [x: number, y: number];

/** A grid to draw on. Whole coordinates are the centers of cells, and what falls outside is lost. */
export class Surface {
  readonly columns: number;
  readonly rows: number;
  /** Row by row. */
  readonly cells: Color[];

  constructor(columns: number, rows: number, background: Color) {
    this.columns = columns;
    this.rows = rows;
    this.cells = new Array<Color>(columns * rows).fill(background);
  }

  /** The color of the nearest cell, or nothing outside the grid. */
  at(x: number, y: number): Color | undefined {
    return this.cells[this.#cellAt(x, y)];
  }

  dot(x: number, y: number, ink: Ink): void {
    const cell = this.#cellAt(x, y);
    if (cell < 0) return;
    const color = typeof ink === 'string' ? ink : ink(Math.round(x), Math.round(y));
    if (color) this.cells[cell] = color;
  }

  /** Inks every cell, row by row. */
  paint(ink: Ink): void {
    this.rectangle(0, 0, this.columns, this.rows, ink);
  }

  rectangle(left: number, top: number, width: number, height: number, ink: Ink): void {
    for (let y = Math.round(top); y < Math.round(top + height); y++)
      for (let x = Math.round(left); x < Math.round(left + width); x++) this.dot(x, y, ink);
  }

  ellipse(centerX: number, centerY: number, radiusX: number, radiusY: number, ink: Ink): void {
    for (let y = Math.ceil(centerY - radiusY); y <= centerY + radiusY; y++) {
      for (let x = Math.ceil(centerX - radiusX); x <= centerX + radiusX; x++) {
        const [across, down] = [(x - centerX) / radiusX, (y - centerY) / radiusY];
        if (across * across + down * down <= 1) this.dot(x, y, ink);
      }
    }
  }

  disk(centerX: number, centerY: number, radius: number, ink: Ink): void {
    this.ellipse(centerX, centerY, radius, radius, ink);
  }

  /** Inks the cells whose centers are inside. */
  polygon(corners: readonly Spot[], ink: Ink): void {
    for (let y = 0; y < this.rows; y++) {
      const crossings = corners.flatMap(([fromX, fromY], index) => {
        const [toX, toY] = corners.at(index - 1)!;
        return fromY > y === toY > y ? [] : fromX + ((toX - fromX) * (y - fromY)) / (toY - fromY);
      });
      crossings.sort((a, b) => a - b);
      for (let index = 0; index < crossings.length; index += 2)
        for (let x = Math.ceil(crossings[index]!); x <= crossings[index + 1]!; x++)
          this.dot(x, y, ink);
    }
  }

  /** Its cells join by their sides, so that none of them is left alone. */
  line(fromX: number, fromY: number, toX: number, toY: number, ink: Ink): void {
    let [x, y] = [Math.round(fromX), Math.round(fromY)];
    const [across, down] = [Math.round(toX) - x, Math.round(toY) - y];
    const [width, height] = [Math.abs(across), Math.abs(down)];
    this.dot(x, y, ink);
    for (let steps = 0, drift = height - width; steps < width + height; steps++) {
      if (drift < 0) [x, drift] = [x + Math.sign(across), drift + 2 * height];
      else [y, drift] = [y + Math.sign(down), drift - 2 * width];
      this.dot(x, y, ink);
    }
  }

  /** Draws rows of text, in which each character stands for its ink. Other characters are holes. */
  stamp(
    left: number,
    top: number,
    sprite: readonly string[],
    inks: Readonly<Record<string, Ink>>,
    { flip = false, scale = 1 } = {},
  ): void {
    const width = Math.max(...sprite.map((row) => row.length));
    for (const [y, row] of sprite.entries()) {
      for (const [x, character] of [...row].entries()) {
        const ink = inks[character];
        const column = flip ? width - 1 - x : x;
        if (ink) this.rectangle(left + column * scale, top + y * scale, scale, scale, ink);
      }
    }
  }

  /** It is -1 outside the grid. */
  #cellAt(x: number, y: number): number {
    const column = Math.round(x);
    const row = Math.round(y);
    const isInside = column >= 0 && row >= 0 && column < this.columns && row < this.rows;
    return isInside ? row * this.columns + column : -1;
  }
}
