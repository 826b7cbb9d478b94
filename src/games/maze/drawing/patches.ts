import type { Context } from '../../../canvas/shapes.js';
import type { Walk } from '../rules/rules.js';

/** Behind the finished picture, whose white and black both show on it. */
export const GROUND = { light: '#dcebe4', dark: '#b9ccc4' };
/** Each cell reaches a little under its neighbors, so that no seam shows between two colors. */
const OVERLAP = 0.04;

/** Shapes that are filled color by color. */
export class Patches {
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

/** The whole picture of a maze that paints one. */
export function picturePatches({ maze, layout }: Walk): Patches {
  const patches = new Patches();
  for (const [cell, color] of layout.painting!.colors.entries()) {
    const { x, y } = maze.center(cell);
    if (color) patches.of(color).rect(x - 0.5, y - 0.5, 1 + OVERLAP, 1 + OVERLAP);
  }
  return patches;
}
