// The shapes of a maze as SVG path data, which a canvas can draw too.
import { FULL_TURN, type Point } from '../../core/geometry.js';
import { tidy } from '../../core/svg.js';
import { NO_CELL } from './rules/grids/grid.js';
import type { Layout } from './rules/layout.js';

export const WALL_WIDTH = 0.11;

const at = ({ x, y }: Point) => `${tidy(x)} ${tidy(y)}`;

/** The walls of some cells. A wall between two cells belongs to the one with the lower number. */
export function wallsPath(layout: Layout, cells: Iterable<number>): string {
  const { grid } = layout;
  let path = '';
  for (const cell of cells) {
    for (let side = 0; side < grid.sideCount(cell); side++) {
      const other = grid.neighbor(cell, side);
      if (layout.isOpen(cell, side) || (other !== NO_CELL && other < cell)) continue;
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
