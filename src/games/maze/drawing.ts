import type { Board } from '../../canvas/board.js';
import type { Minimap } from '../../canvas/minimap.js';
import {
  fillCircle,
  stroke,
  traceCircle,
  traceLine,
  withAlpha,
  type Context,
} from '../../canvas/shapes.js';
import type { Colors } from '../../canvas/theme.js';
import { Tween } from '../../canvas/tween.js';
import type { ZoomCamera } from '../../canvas/zoom-camera.js';
import { between, distance, type Box, type Point } from '../../core/geometry.js';
import type { Show } from './definition.js';
import { Bump } from './drawing/bump.js';
import { Floor } from './drawing/floor.js';
import { Marker } from './drawing/marker.js';
import {
  addLine,
  drawBridge,
  drawSlab,
  PASSAGE_WIDTHS,
  RIM_WIDTH,
  slabPath,
  visibleLines,
} from './drawing/shapes.js';
import {
  drawFinishPointer,
  drawGhost,
  drawHint,
  drawKeycap,
  drawStar,
  GOLD,
  MARKER_RADIUS,
} from './drawing/signs.js';
import { Tiles } from './drawing/tiles.js';
import { painting } from './painting-loading.js';
import type { Paint } from './painting.js';
import { angleOf } from './rules/grids/grid.js';
import { follow } from './rules/layout.js';
import { simplestHeading } from './rules/routes.js';
import type { Walk } from './rules/rules.js';

const ZOOM_PX = { least: 11, comfortable: 30, most: 72 };
/** A picture is best seen whole, and runs need no aim at small cells. */
const PAINTING_ZOOM_PX = { ...ZOOM_PX, least: 7, comfortable: 16 };
const MARGIN_PX = 14;
/** The camera keeps the marker this share of the view away from its edges. */
const FOLLOW_SHARE = 0.3;
const CATCH_UP_MS = 320;
const TRAIL_WIDTH = 0.34;
/** However far out the view is, the marker and the finish can be found. */
const LEAST_MARK_PX = { board: 5, map: 2.5 };
/** In smaller cells, keycaps and the hint keep the size that they have in these. */
const LEAST_SIGN_CELL_PX = 26;
const LEAST_BRIDGE_CELL_PX = 8;
/** On a smaller map, passages would be noise. */
const LEAST_MAP_CELL_PX = 3;
/** Fog is this much of the passages' color, over that of the walls. */
const FOG_ALPHA = 0.3;
/** The whole way would show the picture, so Path shows this many steps of it. */
const PAINTING_PATH_STEPS = 24;
/** On the fine board of a picture, a ring shows where to begin. */
const START_RING_PX = { radius: 11, width: 3.5 };
const VICTORY_MS = 900;

/** Draws one maze, with a marker that glides and a camera that follows it. */
export class MazeDrawing {
  readonly #board: Board;
  readonly #camera: ZoomCamera;
  readonly #map: Minimap;
  readonly #walk: Walk;
  readonly #slab: Path2D;
  readonly #tiles: Tiles;
  readonly #floor: Floor;
  readonly #marker: Marker;
  /** At the end, the shortest way lights up from the start to the finish, or the picture comes out. */
  readonly #victory = new Tween();
  /** The camera eases back to the marker, which may have been dragged to the edge of the view. */
  readonly #catchUp = new Tween();
  readonly #paint: Paint | undefined;
  #bump: Bump | undefined;
  #route: { from: number; lines: Point[][] } | undefined;
  #isFollowing = false;

  constructor(board: Board, camera: ZoomCamera, map: Minimap, walk: Walk) {
    const { grid } = walk.layout;
    this.#board = board;
    this.#camera = camera;
    this.#map = map;
    this.#walk = walk;
    this.#slab = slabPath(walk);
    this.#tiles = new Tiles(walk);
    this.#floor = new Floor(this.#tiles, grid, PASSAGE_WIDTHS[walk.maze.shape]!);
    this.#marker = new Marker(walk.maze, walk.player);
    this.#paint = walk.maze.reveal ? new painting.loaded.Paint(walk) : undefined;
    const { width, height } = grid;
    const zoomPx = walk.maze.reveal ? PAINTING_ZOOM_PX : ZOOM_PX;
    camera.frame({ width, height, marginPx: MARGIN_PX }, this.#marker.at, zoomPx);
  }

  /** Follows the player, who may have stepped into a neighboring cell. */
  step(): void {
    this.#marker.stepTo(this.#walk.player);
    this.#bump = undefined;
    if (!this.#isFollowing) this.#catchUp.start(CATCH_UP_MS);
    this.#isFollowing = true;
    if (!this.#isSolved) return;
    this.#camera.zoomBy(0);
    this.#victory.start(VICTORY_MS);
  }

  bump(angle: number): void {
    this.#bump = new Bump(angle);
  }

  /** While the board `isTouched` it stands still, or a resting finger would lead the marker on. */
  update(elapsedMs: number, isTouched: boolean): boolean {
    const isGliding = this.#marker.update(elapsedMs);
    if (!this.#bump?.update(elapsedMs)) this.#bump = undefined;
    if (isTouched) this.#catchUp.start(CATCH_UP_MS);
    const isCatchingUp = !isTouched && this.#follow(elapsedMs);
    return (
      this.#victory.advance(elapsedMs) || isGliding || isCatchingUp || this.#bump !== undefined
    );
  }

  /** The player has taken the camera, which stays theirs until the next step. */
  stopFollowing(): void {
    this.#isFollowing = false;
  }

  draw(context: Context, colors: Colors, show: Show, showsKeys: boolean, ghost?: Point): void {
    const camera = this.#camera;
    const { surface, loop } = this.#board;
    const { maze, layout } = this.#walk;
    const { scale } = camera;
    this.#floor.beginFrame(colors);
    if (!this.#marker.isGliding) this.#tiles.extendTrail();

    context.save();
    camera.applyTo(context);
    context.translate(0, RIM_WIDTH / 4);
    drawSlab(context, this.#slab, '#0002');
    context.translate(0, -RIM_WIDTH / 4);
    drawSlab(context, this.#slab, colors.wall);
    this.#drawFloor(context, colors, camera.visible, scale);
    this.#drawRoutes(context, colors, show, camera.visible, scale);
    const radius = Math.max(MARKER_RADIUS, LEAST_MARK_PX.board / scale);
    if (maze.reveal && this.#walk.steps === 0) this.#drawStartRing(context, colors);
    if (ghost) drawGhost(context, colors, ghost, radius);
    withAlpha(context, 1 - this.#pictureAlpha, () => this.#drawEnds(context, colors, radius));
    this.#drawPicture(context, colors);
    if (!this.#isSolved) this.#drawWays(context, colors, show, showsKeys);
    this.#bump?.draw(context, colors, this.#marker.at, radius);
    context.restore();

    this.#map.draw(context, colors, (mapScale) => {
      const { width: right, height: bottom } = layout.grid;
      const whole = { left: 0, top: 0, right, bottom };
      drawSlab(context, this.#slab, colors.wall);
      if (mapScale >= LEAST_MAP_CELL_PX) this.#drawFloor(context, colors, whole, mapScale);
      this.#drawRoutes(context, colors, show, whole, mapScale);
      this.#drawEnds(context, colors, LEAST_MARK_PX.map / mapScale);
      this.#drawPicture(context, colors);
    });
    drawFinishPointer(context, colors, surface, camera.toView(maze.center(maze.finish)));
    if (this.#floor.isRough) loop.wake();
  }

  get #isSolved(): boolean {
    return this.#walk.player === this.#walk.maze.finish;
  }

  /** The finished picture comes slowly at first, while the marker is still on its last run. */
  get #pictureAlpha(): number {
    return this.#paint && this.#isSolved ? this.#victory.progress ** 2 : 0;
  }

  #drawPicture(context: Context, colors: Colors): void {
    const alpha = this.#pictureAlpha;
    if (alpha > 0)
      withAlpha(context, alpha, () => this.#paint!.drawPicture(context, colors, this.#slab));
  }

  /** Returns whether the camera has further to go. */
  #follow(elapsedMs: number): boolean {
    if (!this.#isFollowing) return false;
    const isCatchingUp = this.#catchUp.advance(elapsedMs);
    this.#camera.reveal(this.#marker.at, FOLLOW_SHARE * this.#catchUp.eased);
    return (this.#isFollowing = this.#camera.isZoomed && (isCatchingUp || this.#marker.isGliding));
  }

  #drawFloor(context: Context, colors: Colors, view: Box, scale: number): void {
    const fog = this.#isSolved ? undefined : this.#walk.seen;
    if (fog) {
      context.fillStyle = colors.board;
      withAlpha(context, FOG_ALPHA, () => context.fill(this.#slab, 'evenodd'));
      this.#floor.drawSeen(context, view);
    } else this.#floor.draw(context, view, scale * this.#board.surface.pixelRatio);
    for (const { bridges } of scale >= LEAST_BRIDGE_CELL_PX ? this.#tiles.within(view) : [])
      for (const cell of bridges)
        if (!fog || fog.has(cell)) drawBridge(context, colors, this.#walk.layout, cell);
  }

  /** The trail, any paint, and the shortest way. */
  #drawRoutes(context: Context, colors: Colors, show: Show, view: Box, scale: number): void {
    const lineWidth = Math.max(TRAIL_WIDTH, 1.5 / scale);
    if (show.breadcrumbs) {
      traceLine(context, this.#marker.isGliding ? this.#marker.wake : []);
      stroke(context, colors.tint, lineWidth);
      for (const { trail } of this.#tiles.within(view)) if (trail) context.stroke(trail);
    }
    this.#paint?.draw(context, this.#marker, show.breadcrumbs);
    if (this.#isSolved ? this.#walk.maze.reveal : !show.path) return;
    const lines = this.#shortestWay();
    context.beginPath();
    for (const line of lines.slice(0, Math.ceil(this.#victory.eased * lines.length)))
      addLine(context, line);
    stroke(context, GOLD, lineWidth);
  }

  /** From the player to the finish, or in a solved maze from the start. */
  #shortestWay(): Point[][] {
    const { maze, ways, player } = this.#walk;
    const from = this.#isSolved ? maze.start : player;
    if (this.#route?.from !== from) {
      const cells = follow(ways, from).slice(0, maze.reveal ? PAINTING_PATH_STEPS + 1 : undefined);
      const lines = cells
        .slice(1)
        .flatMap((cell, index) => visibleLines(maze, cells[index]!, cell));
      this.#route = { from, lines };
    }
    return this.#route.lines;
  }

  #drawStartRing(context: Context, colors: Colors): void {
    const { scale } = this.#camera;
    const width = START_RING_PX.width / scale;
    traceCircle(context, this.#marker.at, Math.max(0.8, START_RING_PX.radius / scale));
    stroke(context, colors.wall, 1.6 * width);
    stroke(context, GOLD, width);
  }

  #drawEnds(context: Context, colors: Colors, radius: number): void {
    const { maze } = this.#walk;
    const { isGliding } = this.#marker;
    const at = this.#bump?.nudged(this.#marker.at) ?? this.#marker.at;
    const finish = maze.center(maze.finish);
    const hasArrived = this.#isSolved && !isGliding;
    if (!hasArrived) {
      fillCircle(context, finish, 1.3 * radius, colors.board);
      drawStar(context, finish, 1.15 * radius);
    }
    fillCircle(context, at, (hasArrived ? 1.5 : 1.2) * radius, colors.board);
    fillCircle(context, at, (hasArrived ? 1.3 : 1) * radius, colors.accent);
    if (hasArrived) drawStar(context, finish, 1.1 * radius);
  }

  /** The hint, and the key for each way out of the player's cell. */
  #drawWays(context: Context, colors: Colors, show: Show, showsKeys: boolean): void {
    const { maze, layout, ways, player } = this.#walk;
    const here = maze.center(player);
    const size = Math.max(1, LEAST_SIGN_CELL_PX / this.#camera.scale);
    const showsKeycaps = showsKeys && !this.#marker.isGliding;
    for (const side of layout.openSides(player)) {
      const cell = layout.beyond(player, side);
      const there = maze.center(cell);
      const isHinted = show.hint && cell === ways[player];
      // An enlarged sign moves outward, to keep clear of the marker and of the other signs.
      const { x, y } = between(here, there, Math.max(1, (0.75 * size) / distance(here, there)));
      context.save();
      context.transform(size, 0, 0, size, x, y);
      if (showsKeycaps)
        drawKeycap(context, colors, simplestHeading(layout, player, side), isHinted);
      else if (isHinted) drawHint(context, colors, angleOf(here, there));
      context.restore();
    }
  }
}
