import type { Board } from '../../canvas/board.js';
import { fillCircle, stroke, traceCircle, withAlpha, type Context } from '../../canvas/shapes.js';
import type { Colors } from '../../canvas/theme.js';
import { Tween } from '../../canvas/tween.js';
import type { ZoomCamera } from '../../canvas/zoom-camera.js';
import { between, type Point } from '../../core/geometry.js';
import type { Show } from './definition.js';
import { starPath } from './paths.js';
import { follow } from './rules/layout.js';
import type { Walk } from './rules/rules.js';
import { Tiles } from './tiles.js';

const ZOOM_PX = { least: 11, comfortable: 30, most: 72 };
const MARGIN_PX = 10;
const GLIDE_MS = { least: 90, eachCell: 22, most: 420 };
/** The camera keeps the marker this share of the view away from its edges. */
const FOLLOW_SHARE = 0.3;
const MARKER_RADIUS = 0.3;
/** However far out the view is, the marker and the finish can be found. */
const LEAST_MARK_PX = 5;
const GOLD = '#f2b01e';

function traceLine(context: Context, points: Iterable<Point>): void {
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
}

/** Draws one maze, with a marker that glides and a camera that follows it. */
export class MazeDrawing {
  readonly #board: Board;
  readonly #camera: ZoomCamera;
  readonly #walk: Walk;
  readonly #tiles: Tiles;
  readonly #glide = new Tween();
  /** The points that the marker glides through. */
  #route: Point[];
  #isFollowing = false;

  constructor(board: Board, camera: ZoomCamera, walk: Walk) {
    this.#board = board;
    this.#camera = camera;
    this.#walk = walk;
    this.#tiles = new Tiles(walk);
    const focus = walk.maze.center(walk.player);
    const { width, height } = walk.layout.grid;
    this.#route = [focus];
    camera.frame({ width, height, marginPx: MARGIN_PX }, focus, ZOOM_PX);
  }

  glideTo(cell: number): void {
    const passed = Math.floor(this.#glide.eased * (this.#route.length - 1));
    this.#route = [this.#marker, ...this.#route.slice(passed + 1), this.#walk.maze.center(cell)];
    this.#glide.start(
      Math.min(GLIDE_MS.most, GLIDE_MS.least + GLIDE_MS.eachCell * (this.#route.length - 2)),
    );
    this.#isFollowing = true;
  }

  update(elapsedMs: number): boolean {
    const isGliding = this.#glide.advance(elapsedMs);
    if (this.#isFollowing) this.#camera.reveal(this.#marker, FOLLOW_SHARE);
    return (this.#isFollowing = isGliding);
  }

  draw(context: Context, colors: Colors, show: Show): void {
    const camera = this.#camera;
    const { surface } = this.#board;
    const { scale, visible } = camera;
    const { maze, ways, player } = this.#walk;
    const isOnTheWay = player !== maze.finish;
    context.fillStyle = colors.board;
    context.fillRect(0, 0, surface.width, surface.height);
    camera.applyTo(context);
    context.lineCap = context.lineJoin = 'round';
    if (show.path && isOnTheWay) {
      traceLine(
        context,
        follow(ways, player).map((cell) => maze.center(cell)),
      );
      withAlpha(context, 0.85, () => stroke(context, GOLD, Math.max(0.26, 2 / scale)));
    }
    if (show.breadcrumbs)
      withAlpha(context, 0.6, () => this.#tiles.drawCrumbs(context, visible, colors.accent));
    this.#tiles.drawWalls(context, visible, scale * surface.pixelRatio, colors);
    const radius = Math.max(MARKER_RADIUS, LEAST_MARK_PX / scale);
    const hasArrived = !isOnTheWay && this.#glide.progress === 1;
    if (!hasArrived) this.#drawFinish(context, colors, 1.35 * radius);
    if (show.hint && isOnTheWay) this.#drawHint(context, colors, maze.center(ways[player]!));
    fillCircle(context, this.#marker, 1.18 * radius, colors.board);
    fillCircle(context, this.#marker, hasArrived ? 1.3 * radius : radius, colors.accent);
    if (hasArrived) this.#drawFinish(context, colors, 1.1 * radius);
  }

  get #marker(): Point {
    const along = this.#glide.eased * (this.#route.length - 1);
    const passed = Math.floor(along);
    const from = this.#route[passed]!;
    return between(from, this.#route[passed + 1] ?? from, along - passed);
  }

  #drawFinish(context: Context, colors: Colors, radius: number): void {
    const { maze } = this.#walk;
    const star = new Path2D(starPath(maze.center(maze.finish), radius));
    context.fillStyle = GOLD;
    context.fill(star);
    context.strokeStyle = colors.ink;
    context.lineWidth = radius / 10;
    context.stroke(star);
  }

  /** A ring with an arrowhead in it, so that it differs from the marker by more than color. */
  #drawHint(context: Context, colors: Colors, at: Point): void {
    const from = this.#walk.maze.center(this.#walk.player);
    traceCircle(context, at, MARKER_RADIUS);
    stroke(context, colors.accent, 0.06);
    context.save();
    context.translate(at.x, at.y);
    context.rotate(Math.atan2(at.y - from.y, at.x - from.x));
    traceLine(context, [
      { x: -0.05, y: -0.13 },
      { x: 0.09, y: 0 },
      { x: -0.05, y: 0.13 },
    ]);
    stroke(context, colors.accent, 0.08);
    context.restore();
  }
}
