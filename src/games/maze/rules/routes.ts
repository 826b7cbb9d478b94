// What a key, a tap or a drag means: each gives the cells to step into, in order.
import { clamp } from '../../../core/checks.js';
import { between, distance, FULL_TURN, type Point } from '../../../core/geometry.js';
import { angleOf, HEADINGS, NO_CELL } from './grids/grid.js';
import type { Layout } from './layout.js';

/** A tap further than this from every center, in board units, is beside the maze. */
const TAP_REACH = 1;

/** A swipe may miss a way by this many degrees, or by more in a cell with few sides. */
const SWIPE_LEEWAY = { least: 50, sharedBySides: 200 };

/** A finger leads into a cell once it is this share of the way there, so a trembling one stays put. */
const LEAD_SHARE = 0.68;

/** In fog the player sees this many steps round corners. */
const SIGHT_STEPS = 2;

/**
 * The open sides that a heading may mean. Where no side faces exactly that way, the two headings
 * next to it count, so that the four arrows go a long way on hexagons and circles.
 */
export function sidesToward(layout: Layout, cell: number, heading: number): number[] {
  const turnTo = (side: number) => {
    const apart = Math.abs(layout.grid.heading(cell, side) - heading);
    return Math.min(apart, HEADINGS.length - apart);
  };
  const leeway = layout.sides(cell).some((side) => turnTo(side) === 0) ? 0 : 1;
  return layout.openSides(cell).filter((side) => turnTo(side) <= leeway);
}

/** The open side that is nearest to the direction of a swipe, if any is near enough. */
export function sideAlong(
  layout: Layout,
  cell: number,
  from: Point,
  to: Point,
): number | undefined {
  const { grid } = layout;
  const missOf = (side: number) => {
    const way = angleOf(grid.center(cell), grid.center(layout.beyond(cell, side)));
    return (360 * Math.acos(Math.cos(way - angleOf(from, to)))) / FULL_TURN;
  };
  const leeway = Math.max(SWIPE_LEEWAY.least, SWIPE_LEEWAY.sharedBySides / grid.sideCount(cell));
  return layout
    .openSides(cell)
    .filter((side) => missOf(side) <= leeway)
    .sort((a, b) => missOf(a) - missOf(b))[0];
}

/** The heading to press for an open side: an arrow's if one means that side alone, or else its own. */
export function simplestHeading(layout: Layout, cell: number, side: number): number {
  const own = layout.grid.heading(cell, side);
  const nearest = [own, own + 1, own + HEADINGS.length - 1].map((each) => each % HEADINGS.length);
  const isSureArrow = (heading: number) =>
    heading % 2 === 0 && String(sidesToward(layout, cell, heading)) === String(side);
  return nearest.find(isSureArrow) ?? own;
}

/** From `first` along the corridor, round its bends, to a junction, a dead end or the finish. */
export function runFrom(layout: Layout, cell: number, first: number, finish: number): number[] {
  const route = [first];
  for (let [previous, here] = [cell, first]; here !== finish;) {
    const [onward, ...others] = layout.links(here).filter((other) => other !== previous);
    if (onward === undefined || others.length > 0) break;
    route.push(onward);
    [previous, here] = [here, onward];
  }
  return route;
}

/** The way to `target` if it keeps to a straight line, and otherwise no steps. */
export function routeInSight(layout: Layout, cell: number, target: number): number[] {
  const { grid } = layout;
  const [from, to] = [grid.center(cell), grid.center(target)];
  const ways = new Map([[cell, NO_CELL]]);
  for (const [here] of ways) {
    for (const next of layout.links(here))
      if (!ways.has(next) && distanceFromLine(grid.center(next), from, to) <= grid.sightSlack)
        ways.set(next, here);
  }
  const route = [];
  for (let here = target; ways.has(here) && here !== cell; here = ways.get(here)!) route.push(here);
  return route.reverse();
}

/** What the player sees from a cell: a little way round corners, and along straight corridors. */
export function cellsInSight(layout: Layout, cell: number): number[] {
  let near = [cell];
  for (let step = 0; step < SIGHT_STEPS; step++)
    near = near.flatMap((each) => [each, ...layout.links(each)]);
  for (const first of layout.openSides(cell)) {
    const heading = layout.grid.heading(cell, first);
    const passed = new Set([cell]);
    for (const here of passed) {
      const side = layout
        .openSides(here)
        .find((each) => layout.grid.heading(here, each) === heading);
      if (side !== undefined) passed.add(layout.beyond(here, side));
    }
    near.push(...passed);
  }
  return near;
}

/** Follows a dragging finger into cells that it has well entered, and that are within `leash` of it. */
export function routeToward(layout: Layout, cell: number, point: Point, leash: number): number[] {
  const { grid } = layout;
  const isLed = (here: number, next: number) =>
    shareAlong(point, grid.center(here), grid.center(next)) >= LEAD_SHARE &&
    distance(point, grid.center(next)) <= leash;
  return descend(layout, cell, point, (here) =>
    layout.links(here).filter((next) => isLed(here, next)),
  );
}

/** The cell under a point, or `NO_CELL`. The search starts at `near`. */
export function cellAt(layout: Layout, point: Point, near: number): number {
  const { grid } = layout;
  const around = (cell: number) =>
    layout
      .sides(cell)
      .map((side) => grid.neighbor(cell, side))
      .filter((other) => other !== NO_CELL);
  // Looking two cells ahead gets round the notches in the edge of a grid of triangles.
  const nearby = (cell: number) => around(cell).flatMap((other) => [other, ...around(other)]);
  const cell = descend(layout, near, point, nearby).at(-1) ?? near;
  return distance(grid.center(cell), point) <= TAP_REACH ? cell : NO_CELL;
}

function descend(
  { grid }: Layout,
  cell: number,
  point: Point,
  choices: (cell: number) => number[],
): number[] {
  const gap = (candidate: number) => distance(grid.center(candidate), point);
  const route = [];
  for (let here = cell; ; route.push(here)) {
    const closest = choices(here).reduce(
      (best, other) => (gap(other) < gap(best) ? other : best),
      here,
    );
    if (closest === here) return route;
    here = closest;
  }
}

/** How far a point has come along a line: 0 beside its start, and 1 beside its end. */
function shareAlong(point: Point, from: Point, to: Point): number {
  const along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
  return along / distance(from, to) ** 2;
}

function distanceFromLine(point: Point, from: Point, to: Point): number {
  return distance(point, between(from, to, clamp(shareAlong(point, from, to), 0, 1)));
}
