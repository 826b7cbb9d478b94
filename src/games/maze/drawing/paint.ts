import { withAlpha, type Context } from '../../../canvas/shapes.js';
import type { Colors } from '../../../canvas/theme.js';
import { between, type Point } from '../../../core/geometry.js';
import { wallsPath } from '../paths.js';
import { NO_CELL } from '../rules/grids/grid.js';
import { follow, spread } from '../rules/layout.js';
import type { Walk } from '../rules/rules.js';

/** Paint is wider than a passage, and leaves a thin line of each wall. */
const PAINT = { width: 0.88, cornerRadius: 0.3 };
/** Tells white paint from the floor, and dark paint from the walls. */
const THREAD = { width: 0.1, color: '#80808066' };
/** Behind the finished picture, so that its white shows. */
const GROUND_ALPHA = 0.3;
const FAINT_WALLS = { width: 0.06, color: '#8080802e' };

/** Shapes that are filled color by color. */
class Patches {
  readonly #paths = new Map<string, Path2D>();

  of(color: string): Path2D {
    if (!this.#paths.has(color)) this.#paths.set(color, new Path2D());
    return this.#paths.get(color)!;
  }

  draw(context: Context): void {
    for (const [color, path] of this.#paths) {
      context.fillStyle = color;
      context.fill(path);
    }
  }
}

/** Painted cells, each joined to the one that the player came from. */
class Ribbon {
  readonly #patches = new Patches();
  readonly #thread = new Path2D();

  add(at: Point, color: string): void {
    const { width, cornerRadius } = PAINT;
    this.#patches
      .of(color)
      .roundRect(at.x - width / 2, at.y - width / 2, width, width, cornerRadius);
  }

  join(from: Point, fromColor: string, to: Point, toColor: string): void {
    const middle = between(from, to, 0.5);
    this.#addBand(from, middle, fromColor);
    this.#addBand(middle, to, toColor);
    this.#thread.moveTo(from.x, from.y);
    this.#thread.lineTo(to.x, to.y);
  }

  draw(context: Context, hasThread: boolean): void {
    this.#patches.draw(context);
    if (!hasThread) return;
    Object.assign(context, { strokeStyle: THREAD.color, lineWidth: THREAD.width });
    context.stroke(this.#thread);
  }

  #addBand(from: Point, to: Point, color: string): void {
    const { x, y } = between(from, to, 0.5);
    const [width, height] = from.y === to.y ? [0.5, PAINT.width] : [PAINT.width, 0.5];
    this.#patches.of(color).rect(x - width / 2, y - height / 2, width, height);
  }
}

/**
 * The paint that the player leaves. Cells of the picture keep theirs. Off the picture the dot goes
 * on painting in its last color, so a wrong turn looks like the right one, but that paint is gone
 * once the dot is back on the picture.
 */
export class Paint {
  readonly #walk: Walk;
  readonly #route: number[];
  /** For each cell, the next one toward the start. */
  readonly #waysBack: Int32Array;
  readonly #depths: Int32Array;
  readonly #lasting = new Ribbon();
  /** How many cells of the route have been passed. */
  #passedCount = 0;
  #picture: { patches: Patches; walls: Path2D } | undefined;

  constructor(walk: Walk) {
    const { maze, layout, ways } = walk;
    this.#walk = walk;
    this.#route = follow(ways, maze.start);
    this.#waysBack = layout.waysTo(maze.start);
    this.#depths = spread(maze.cellCount, maze.start, (cell) => layout.links(cell)).steps;
  }

  /** The paint follows the `marker`, which may still be on its way to the player's cell. */
  draw(context: Context, marker: { at: Point; isGliding: boolean }, hasThread: boolean): void {
    const cell = Math.floor(marker.at.y) * this.#walk.maze.columns! + Math.floor(marker.at.x);
    this.#extendTo(marker.isGliding ? this.#depths[cell]! : Infinity);
    this.#lasting.draw(context, hasThread);
    this.#smearTo(cell).draw(context, hasThread);
  }

  /** The whole picture, over a faint trace of the maze. It covers the `slab`. */
  drawPicture(context: Context, colors: Colors, slab: Path2D): void {
    context.fillStyle = colors.board;
    context.fill(slab);
    context.fillStyle = colors.tint;
    withAlpha(context, GROUND_ALPHA, () => context.fill(slab));
    const { patches, walls } = (this.#picture ??= this.#tracePicture());
    patches.draw(context);
    Object.assign(context, { strokeStyle: FAINT_WALLS.color, lineWidth: FAINT_WALLS.width });
    context.stroke(walls);
  }

  #tracePicture() {
    const { maze, layout } = this.#walk;
    const cells = Array.from({ length: maze.cellCount }, (_, cell) => cell);
    return { patches: picturePatches(this.#walk), walls: new Path2D(wallsPath(layout, cells, [])) };
  }

  #extendTo(mostDepth: number): void {
    const { maze, trail } = this.#walk;
    while (this.#passedCount <= mostDepth && trail.has(this.#route[this.#passedCount]!)) {
      const cell = this.#route[this.#passedCount++]!;
      const color = maze.colorAt(cell);
      if (!color) continue;
      this.#lasting.add(maze.center(cell), color);
      const before = this.#waysBack[cell]!;
      const colorBefore = before !== NO_CELL && maze.colorAt(before);
      if (colorBefore)
        this.#lasting.join(maze.center(before), colorBefore, maze.center(cell), color);
    }
  }

  /** From the last cell of the picture on the way to `cell`. */
  #smearTo(cell: number): Ribbon {
    const { maze, layout } = this.#walk;
    const smear = new Ribbon();
    const offPicture = [];
    let before = cell;
    for (; before !== NO_CELL && !maze.colorAt(before); before = this.#waysBack[before]!)
      offPicture.unshift(before);
    if (before === NO_CELL) return smear;
    let colorBefore = maze.colorAt(before)!;
    for (const each of offPicture) {
      const color = layout.painting!.colors[each] ?? colorBefore;
      smear.add(maze.center(each), color);
      smear.join(maze.center(before), colorBefore, maze.center(each), color);
      [before, colorBefore] = [each, color];
    }
    return smear;
  }
}

/** Each cell reaches a little under its neighbors, so that no seam shows between two colors. */
const OVERLAP = 0.04;

export function picturePatches({ maze, layout }: Walk): Patches {
  const patches = new Patches();
  for (const [cell, color] of layout.painting!.colors.entries()) {
    const { x, y } = maze.center(cell);
    if (color) patches.of(color).rect(x - 0.5, y - 0.5, 1 + OVERLAP, 1 + OVERLAP);
  }
  return patches;
}
