import type { Dice } from '../../kit/dice.js';
import { BLOCKS, BORDERS, LINKS, PICTURES, SHOWPIECES, SIMPLE_BLOCKS } from './blocks.js';
import { cycle, fitting, ringOf, ROOMS, sew, tileAt, type Setting } from './panel.js';

/** A block's side and how many fit. A larger quilt has more blocks, and not just larger ones. */
function chooseGrid(dice: Dice, room: number, gap: number) {
  const sides = room === ROOMS.large ? [16, 18, 20, 24] : [12, 16, 18, 24];
  const grids = sides.map((side) => ({ side, count: Math.floor((room + gap) / (side + gap)) }));
  return dice.pick(grids.filter(({ side, count }) => count > 1 && count * side > room * 0.7));
}

/** One block, which the borders then grow around. */
export const medallion: Setting = (dice, [way], room) => {
  const block = dice.pick(SHOWPIECES);
  const most = room === ROOMS.small ? room : room / 2 + 6;
  const sides = [6, 5, 4, 3].map((patch) => patch * block.patches);
  const side = sides.find((side) => side <= most && side % 2 === 0)!;
  return { side, at: (x, y) => sew(block, way!, side, x, y) };
};

export const sashed: Setting = (dice, ways, room) => {
  const hasPictures = dice.chance(0.3);
  const margin = hasPictures ? 1 : 0;
  const { side, count } = hasPictures
    ? { side: room === ROOMS.large ? 18 : 12, count: Math.round(room / 20) }
    : chooseGrid(dice, room, 2);
  const blocks = dice.shuffle(hasPictures ? PICTURES : fitting(BLOCKS, side));
  const isSampler = dice.chance(0.5);
  const [sash, post] = dice.pick(['kf', 'ke', 'bk', 'dk']);
  const pitch = side + 2 * margin + 2;
  return {
    side: count * pitch - 2,
    at(x, y) {
      const [column, across] = tileAt(x, pitch, count);
      const [row, down] = tileAt(y, pitch, count);
      const beyond = [across, down].map((place) => Math.abs(place) - side / 2);
      if (Math.min(...beyond) > margin) return ways[0]![post!]!;
      if (Math.max(...beyond) > margin) return ways[0]![sash!]!;
      if (Math.max(...beyond) > 0) return ways[0]!['.']!;
      const ring = ringOf(column, row, count);
      const index = isSampler ? column + row * count : ring;
      const way = cycle(ways, isSampler ? column + row * 2 : ring);
      return sew(cycle(blocks, index), way, side, across, down);
    },
  };
};

/** Blocks that touch, so that larger shapes appear between them. */
export const straight: Setting = (dice, ways, room) => {
  const { side, count } = chooseGrid(dice, room, 0);
  const main = dice.pick(fitting(BLOCKS, side));
  const other = count % 2 === 0 ? main : dice.pick(fitting(LINKS, side));
  return {
    side: count * side,
    at(x, y) {
      const [column, across] = tileAt(x, side, count);
      const [row, down] = tileAt(y, side, count);
      const ring = ringOf(column, row, count);
      return sew(cycle([main, other], ring), cycle(ways, ring), side, across, down);
    },
  };
};

/** Blocks that stand on a corner, with striped triangles where a whole one does not fit. */
export const onPoint: Setting = (dice, ways, room) => {
  const count = room === ROOMS.large ? dice.whole(2, 3) : Math.round(room / ROOMS.small);
  const width = room === ROOMS.large && count === 2 ? 36 : 24;
  const pitch = width + 3;
  const pool = width > 24 ? BLOCKS : SIMPLE_BLOCKS;
  const blocks = dice.shuffle(pool.filter(({ patches }) => width % patches === 0));
  const stripes = [...dice.pick(['dcf', 'bad', 'fed', 'cd.'])];
  return {
    side: 2 * Math.ceil((pitch * count) / 2),
    at(x, y) {
      const [column, across] = tileAt(x + y, pitch);
      const [row, down] = tileAt(y - x, pitch);
      const inward = width / 2 - Math.max(Math.abs(across), Math.abs(down));
      const ring = Math.abs(column) + Math.abs(row);
      if (inward <= 0) return ways[0]!.k!;
      if (ring >= count) return ways[0]![cycle(stripes, (inward - 1) / 4)]!;
      return sew(cycle(blocks, ring), cycle(ways, ring), width, across, down);
    },
  };
};

/** Rows of one picture each, between pieced strips. */
export const rowByRow: Setting = (dice, ways, room) => {
  const picture = room === ROOMS.large ? 18 : 12;
  const pitch = picture + 2;
  const gap = room === ROOMS.small ? 2 : room === ROOMS.medium ? 6 : 10;
  const rows = Math.floor((room + gap) / (pitch + gap));
  const side = rows * (pitch + gap) - gap;
  const columns = Math.round(side / pitch - 0.2);
  const pictures = dice.shuffle(PICTURES);
  const strips = dice.shuffle(BORDERS.filter(({ patches }) => patches === (gap > 6 ? 2 : 1)));
  return {
    side,
    at(x, y) {
      const [row, down] = tileAt(y, pitch + gap, rows);
      const [column, across] = tileAt(x, pitch, columns);
      if (Math.abs(down) > pitch / 2) {
        const [strip, depth] = tileAt(y, pitch + gap, rows - 1);
        if (gap === 2) return cycle(ways, x / 2).a!;
        if (Math.abs(depth) > gap / 2 - 1) return ways[0]!.k!;
        return sew(
          cycle(strips, strip),
          cycle(ways, strip),
          gap - 2,
          Math.abs(x),
          depth + gap / 2 - 1,
        );
      }
      const isMargin = Math.max(Math.abs(across), Math.abs(down)) > picture / 2;
      if (isMargin || Math.abs(column) >= columns / 2) return ways[0]!['.']!;
      return sew(cycle(pictures, row), cycle(ways, row * 2 + column), picture, across, down);
    },
  };
};
