import { stroke, traceLine, type Context } from '../../../canvas/shapes.js';
import type { Colors } from '../../../canvas/theme.js';
import { between, type Point } from '../../../core/geometry.js';
import { wallsPath } from '../paths.js';
import { NO_CELL } from '../rules/grids/grid.js';
import { follow, spread } from '../rules/layout.js';
import type { Walk } from '../rules/rules.js';
import { GROUND, Patches, picturePatches } from './patches.js';
import { addLine } from './shapes.js';

/** Paint is wider than a passage, and leaves a thin line of each wall. */
const PAINT = { width: 0.88, cornerRadius: 0.3 };
/** Off the picture, the paint gets this much thinner with each step. */
const SMEAR = { thinning: 0.05, leastWidth: 0.36 };
/** Tells white paint from the floor, and dark paint from the walls. */
const THREAD = { width: 0.1, color: '#80808066' };
const FAINT_WALLS = { width: 0.06, color: '#8080802e' };

/** The paint from the middle of a cell to its side. */
function addHalfStep(path: Path2D, from: Point, toward: Point): void {
  const { x, y } = between(from, toward, 0.25);
  const [width, height] = from.y === toward.y ? [0.5, PAINT.width] : [PAINT.width, 0.5];
  path.rect(x - width / 2, y - height / 2, width, height);
}

/**
 * The paint that the player leaves. Cells of the picture keep theirs. Off the picture the dot draws
 * on in its last color like a brush that runs dry, so a wrong turn does not show at its first step.
 * That smear is gone once the dot is back on the picture.
 */
export class Paint {
  readonly #walk: Walk;
  readonly #route: number[];
  /** For each cell, the next one toward the start. */
  readonly #waysBack: Int32Array;
  readonly #depths: Int32Array;
  readonly #patches = new Patches();
  readonly #thread = new Path2D();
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
    this.#drawSmear(context, cell);
    this.#patches.draw(context);
    if (!hasThread) return;
    Object.assign(context, { strokeStyle: THREAD.color, lineWidth: THREAD.width });
    context.stroke(this.#thread);
  }

  /** The whole picture, over a faint trace of the maze. It covers the `slab`. */
  drawPicture(context: Context, colors: Colors, slab: Path2D): void {
    context.fillStyle = colors.isDark ? GROUND.dark : GROUND.light;
    context.fill(slab);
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
    const { trail } = this.#walk;
    while (this.#passedCount <= mostDepth && trail.has(this.#route[this.#passedCount]!))
      this.#addCell(this.#route[this.#passedCount++]!);
  }

  /** Paints a cell of the picture, and joins it to the one that the player came from. */
  #addCell(cell: number): void {
    const { maze } = this.#walk;
    const [at, color] = [maze.center(cell), maze.colorAt(cell)];
    if (!color) return;
    const { width, cornerRadius } = PAINT;
    this.#patches
      .of(color)
      .roundRect(at.x - width / 2, at.y - width / 2, width, width, cornerRadius);

    const before = this.#waysBack[cell]!;
    const colorBefore = before !== NO_CELL && maze.colorAt(before);
    if (!colorBefore) return;
    const from = maze.center(before);
    addHalfStep(this.#patches.of(colorBefore), from, at);
    addHalfStep(this.#patches.of(color), at, from);
    addLine(this.#thread, [from, at]);
  }

  /** From the last cell of the picture on the way to `cell`. */
  #drawSmear(context: Context, cell: number): void {
    const { maze } = this.#walk;
    const way = follow(this.#waysBack, cell);
    const length = way.findIndex((each) => maze.colorAt(each));
    for (let step = 1; step <= length; step++) {
      const [from, to] = [way[length - step + 1]!, way[length - step]!];
      traceLine(context, [maze.center(from), maze.center(to)]);
      const width = Math.max(SMEAR.leastWidth, PAINT.width - step * SMEAR.thinning);
      stroke(context, maze.colorAt(way[length]!)!, width);
    }
  }
}
