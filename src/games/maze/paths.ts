// The shapes of a maze as SVG path data, which a canvas can draw too.
import { FULL_TURN, type Point } from '../../core/geometry.js';
import { tidy } from '../../core/svg.js';
import type { Layout } from './rules/layout.js';

export const WALL_WIDTH = 0.11;

const at = ({ x, y }: Point) => `${tidy(x)} ${tidy(y)}`;

/** The side of a cell by which to enter the maze or leave it, if the cell lies on the outer wall. */
export function doorOf(layout: Layout, cell: number): number | undefined {
  const { grid } = layout;
  const height = (side: number) => {
    const { from, to } = grid.wall(cell, side);
    return Math.abs(from.y + to.y - grid.height);
  };
  return layout
    .sides(cell)
    .filter((side) => !layout.isInside(grid.neighbor(cell, side)))
    .sort((a, b) => height(b) - height(a))[0];
}

/**
 * The walls of some cells, with an opening in the outer wall at each of the `doors`. A wall between
 * two cells belongs to the one with the lower number.
 */
export function wallsPath(layout: Layout, cells: number[], doors: number[]): string {
  const { grid } = layout;
  let path = '';
  for (const cell of cells) {
    if (!layout.isInside(cell)) continue;
    const door = doors.includes(cell) ? doorOf(layout, cell) : undefined;
    for (let side = 0; side < grid.sideCount(cell); side++) {
      if (side === door) continue;
      const other = grid.neighbor(cell, side);
      if (layout.isOpen(cell, side) || (layout.isInside(other) && other < cell)) continue;
      const { from, to, radius } = grid.wall(cell, side);
      path += `M${at(from)}${radius ? `A${radius} ${radius} 0 0 1 ` : 'L'}${at(to)}`;
    }
  }
  return path;
}

export function linePath(points: Point[]): string {
  return `M${points.map(at).join('L')}`;
}

export function dotPath({ x, y }: Point, radius: number): string {
  const halfTurn = (endX: number) => `A${tidy(radius)} ${tidy(radius)} 0 0 1 ${at({ x: endX, y })}`;
  return `M${at({ x: x - radius, y })}${halfTurn(x + radius)}${halfTurn(x - radius)}Z`;
}

export function starPath({ x, y }: Point, radius: number): string {
  const corners = Array.from({ length: 10 }, (_, corner) => {
    const reach = corner % 2 === 0 ? radius : 0.48 * radius;
    const angle = (FULL_TURN * corner) / 10;
    return { x: x + reach * Math.sin(angle), y: y - reach * Math.cos(angle) };
  });
  return `${linePath(corners)}Z`;
}
