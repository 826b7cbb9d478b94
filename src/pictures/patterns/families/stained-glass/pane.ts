import { isLone } from '../../kit/finish.js';
import { Surface, type Spot } from '../../kit/surface.js';
import { lengthOf } from '../../kit/turns.js';
import { GLASS, LEAD, type Glass } from './glass.js';

export type Shape = (x: number, y: number) => boolean;

/** Numbers the pieces that a shape is cut into. They take the shape's glasses in turn. */
export type Cuts = (x: number, y: number) => number;

/** The piece at each corner of the grid's cells. Lead runs through the cells whose corners differ. */
interface Sheet {
  columns: number;
  rows: number;
  corners: { glass: Glass }[];
}

/** A view of a window with its own origin and unit, on which later pieces cover earlier ones. */
export class Pane {
  readonly #sheet: Sheet;
  readonly #origin: Spot;
  readonly #facing: number;
  /** Cells to a unit. */
  readonly scale: number;

  private constructor(sheet: Sheet, origin: Spot, scale: number, facing: number) {
    this.#sheet = sheet;
    this.#origin = origin;
    this.#facing = facing;
    this.scale = scale;
  }

  /** Measures in cells from the middle. */
  static blank(columns: number, rows: number): Pane {
    const corners = new Array<{ glass: Glass }>((columns + 1) * (rows + 1)).fill({
      glass: 'pearl',
    });
    return new Pane({ columns, rows, corners }, [columns / 2, rows / 2], 1, 1);
  }

  /** Whether there are enough cells for small pieces. */
  get isFine(): boolean {
    return this.scale >= 1.5;
  }

  /** A `facing` of -1 mirrors it. The origin is a cell's center, so that mirror images match. */
  at(x: number, y: number, zoom = 1, facing = 1): Pane {
    const [left, top] = this.#origin;
    const across = Math.round(x * this.scale) * this.#facing;
    const origin: Spot = [left + across, top + Math.round(y * this.scale)];
    return new Pane(this.#sheet, origin, this.scale * zoom, this.#facing * facing);
  }

  get sides(): Pane[] {
    return [this, this.at(0, 0, 1, -1)];
  }

  /** The shape lies within `reach` units of the origin, both across and down. */
  cut(shape: Shape, glasses: Glass[], cuts: Cuts = () => 0, reach = Infinity): void {
    const { columns, rows, corners } = this.#sheet;
    const [left, top] = this.#origin;
    const span = (middle: number, last: number) =>
      [
        Math.max(0, Math.ceil(middle - reach * this.scale)),
        Math.min(last, middle + reach * this.scale),
      ] as const;
    const [firstColumn, lastColumn] = span(left, columns);
    const [firstRow, lastRow] = span(top, rows);
    const pieces = new Map<number, { glass: Glass }>();
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const x = ((column - left) * this.#facing) / this.scale;
        const y = (row - top) / this.scale;
        if (!shape(x, y)) continue;
        const part = Math.floor(cuts(x, y));
        if (!pieces.has(part)) pieces.set(part, { glass: glasses.at(part % glasses.length)! });
        corners[row * (columns + 1) + column] = pieces.get(part)!;
      }
    }
  }

  oval(
    [centerX, centerY]: Spot,
    width: number,
    height: number,
    glasses: Glass[],
    cuts?: Cuts,
  ): void {
    const inside: Shape = (x, y) => lengthOf((x - centerX) / width, (y - centerY) / height) < 1;
    this.cut(inside, glasses, cuts, lengthOf(centerX, centerY) + Math.max(width, height));
  }

  /** A dot of lead, with a glint where there is room for one. */
  eye(x: number, y: number): void {
    const eye = this.at(x, y);
    const radius = (this.isFine ? 1.6 : 0.6) / this.scale;
    const center = (this.isFine ? 0 : 0.5) / this.scale;
    eye.oval([center, center], radius, radius, ['pearl']);
  }

  /** A shape that is pointed at both ends. `bend` bows it to one side. */
  leaf(from: Spot, to: Spot, width: number, glass: Glass, bend = 0): void {
    const [runX, runY] = [to[0] - from[0], to[1] - from[1]];
    const length = lengthOf(runX, runY);
    const inside: Shape = (x, y) => {
      const along = ((x - from[0]) * runX + (y - from[1]) * runY) / (length * length);
      const aside = ((y - from[1]) * runX - (x - from[0]) * runY) / length;
      const swell = 4 * along * (1 - along);
      return Math.abs(aside - bend * swell) < (width / 2) * swell;
    };
    const reach = Math.max(lengthOf(...from), lengthOf(...to)) + width + Math.abs(bend);
    this.cut(inside, [glass], undefined, reach);
  }

  /** Joins the pieces with lead, and lights each one in its middle. */
  glaze(rim: number): Surface {
    const { columns, rows, corners } = this.#sheet;
    const surface = new Surface(columns, rows, LEAD);
    const pieceAt = (x: number, y: number) => corners[y * (columns + 1) + x]!;
    surface.rectangle(1, 1, columns - 2, rows - 2, (x, y) => {
      const piece = pieceAt(x, y);
      const isWhole =
        piece === pieceAt(x + 1, y) &&
        piece === pieceAt(x, y + 1) &&
        piece === pieceAt(x + 1, y + 1);
      return isWhole && GLASS[piece.glass][0];
    });
    surface.paint((x, y) => isLone(surface, x, y) && LEAD);
    const isGlass = (x: number, y: number) => (surface.at(x, y) ?? LEAD) !== LEAD;
    surface.paint((x, y) => {
      for (let step = 0; step <= rim; step++)
        if (!isGlass(x + step, y) || !isGlass(x - step, y) || !isGlass(x, y + step)) return false;
      return GLASS[pieceAt(x, y).glass][1];
    });
    // A cell that is left alone in its tone takes the other one.
    for (const tone of [1, 0])
      surface.paint(
        (x, y) => isGlass(x, y) && isLone(surface, x, y) && GLASS[pieceAt(x, y).glass][tone],
      );
    return surface;
  }
}
