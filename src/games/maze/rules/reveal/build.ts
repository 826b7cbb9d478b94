// Builds a maze whose solution paints a picture. Seeds depend on all of this folder, so it is frozen.
import { clamp } from '../../../../core/checks.js';
import { seededRandom, type Random } from '../../../../core/random.js';
import type { Picture } from '../../../../pictures/model/picture.js';
import type { Watcher } from '../builder.js';
import { mazeError } from '../errors.js';
import { NO_CELL } from '../grids/grid.js';
import { BOTTOM_SIDE, RIGHT_SIDE, SquareGrid } from '../grids/square.js';
import { Layout } from '../layout.js';
import type { Area } from '../outlines.js';
import type { MazePlan } from '../plan.js';
import { PictureBoard } from './board.js';
import { disguise } from './disguise.js';
import { routeAcross } from './ends.js';
import {
  leastScale,
  placeOn,
  scaledSize,
  subjectOf,
  suitedScale,
  type BoardSize,
} from './scale.js';
import { findPicture } from './pictures.js';
import { rework } from './rework.js';
import { WrongTurns } from './wrong-turns.js';

export { fetchEveryPicture, fetchPicture } from './pictures.js';

/** The blank cells around the picture, which are the room for wrong turns, and the steps between those. */
const LEVELS: Record<string, { margin: number; spacing: number }> = {
  easy: { margin: 2, spacing: 18 },
  medium: { margin: 3, spacing: 12 },
  hard: { margin: 5, spacing: 10 },
};
const LEAST_MARGIN = 2;
const TRIES = { most: 5, mostColoredCells: 900 };

interface Built {
  layout: Layout;
  area: Area;
}

const levelOf = ({ difficulty = 'medium' }: MazePlan) => LEVELS[difficulty]!;

function sizeAround(picture: Picture, scale: number, margin: number): BoardSize {
  const { columns, rows } = scaledSize(picture, scale);
  return { columns: columns + 2 * margin, rows: rows + 2 * margin };
}

/** The size of a maze whose plan leaves that to the picture. */
export function suitedSize(plan: MazePlan): BoardSize {
  const picture = subjectOf(findPicture(plan.reveal!, plan.seed).picture);
  return sizeAround(picture, suitedScale(picture), levelOf(plan).margin);
}

/** On a small board the margin gives way before the picture does. */
function fitTo(size: BoardSize, picture: Picture, margin: number): Picture {
  const least = sizeAround(picture, leastScale(picture), LEAST_MARGIN);
  if (size.columns < least.columns || size.rows < least.rows)
    throw mazeError('reveal-too-small', { size: `${least.columns}x${least.rows}` });
  const suited = scaledSize(picture, suitedScale(picture));
  const spare = Math.min(size.columns - suited.columns, size.rows - suited.rows);
  return placeOn(size, picture, clamp(Math.floor(spare / 2), LEAST_MARGIN, margin));
}

/** A small picture is tried again while any of its cells is lost to a wrong turn. */
function layOut(board: PictureBoard, spacing: number, random: Random) {
  const colored = [...board.beside.keys()].filter((cell) => !board.isBlank(cell));
  for (let turn = 1; ; turn++) {
    const route = routeAcross(board, random);
    route.cells = rework(board, route.cells, random);
    route.cutCorners();
    const { parents } = new WrongTurns(route, spacing, random);
    const isLast = turn === TRIES.most || colored.length > TRIES.mostColoredCells;
    if (isLast || !colored.some(route.isFree)) return { route, parents };
  }
}

function build(plan: MazePlan, watcher?: Watcher): Built {
  const size = { columns: plan.columns!, rows: plan.rows! };
  const { id, picture } = findPicture(plan.reveal!, plan.seed);
  const { margin, spacing } = levelOf(plan);
  const board = new PictureBoard(fitTo(size, subjectOf(picture), margin));
  const random = seededRandom(plan.seed);

  const { route, parents } = layOut(board, spacing, random);
  disguise(route, parents, random);

  const layout = new Layout(new SquareGrid(size.columns, size.rows));
  const open = (from: number, to: number) => {
    layout.open(from, layout.sideTo(from, to));
    watcher?.onOpen(from, to);
  };
  route.cells.slice(1).forEach((cell, index) => open(route.cells[index]!, cell));
  parents.forEach((parent, cell) => parent !== NO_CELL && open(parent, cell));
  // For division, a watcher expects to hear of the walls, and takes only those that stand.
  for (const side of [RIGHT_SIDE, BOTTOM_SIDE]) watcher?.onDivide(0, 1, board.cellCount, side);

  const colors = Array.from(board.colors, (color) => picture.palette[color]?.color);
  layout.painting = {
    ...(id && { id }),
    name: picture.name,
    colors,
    isOnRoute: (cell) => !route.isFree(cell),
  };
  return { layout, area: { start: route.cells[0]!, finish: route.end } };
}

let latest: { key: string; built: Built } | undefined;

/** The latest is kept, since a game's rival, replay and restart all ask for the same maze. */
export function buildPainting(plan: MazePlan, watcher?: Watcher): Built {
  const key = JSON.stringify([plan.reveal, plan.seed, plan.columns, plan.rows, plan.difficulty]);
  if (watcher || latest?.key !== key) latest = { key, built: build(plan, watcher) };
  return latest.built;
}
