// What Fit's disks and stones look like.
import { FULL_TURN } from '../../../core/geometry.js';
import { seededRandom, type Random } from '../../../core/random.js';
import { paletteFor } from '../colors.js';
import type { DrawnDisk } from '../drawing/disk.js';
import { FACE_RADIUS, pieceFace, type Face, type Layer } from '../drawing/face.js';
import type { Circle } from '../rules/disks.js';

const STONE_COLORS = {
  light: ['#9d968d', '#8f8b87', '#a89f93', '#878a8b', '#9a9189', '#a3a09a', '#91877e'],
  dark: ['#686b7b', '#5d6172', '#726f7c', '#566072', '#65667a', '#6f7484', '#625f6e'],
};

const dot = (x: number, y: number, radius: number) =>
  `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .001 0z`;

/** As on a die. */
function pips(count: number): string {
  const around = count === 1 ? 0 : Math.min(count, 4);
  const [reach, radius] = count < 4 ? [5.2, 3.3] : [6.4, 2.8];
  const turn = count === 3 ? -0.25 : -0.125;
  const ring = Array.from({ length: around }, (_, index) => {
    const angle = (turn + index / around) * FULL_TURN;
    return dot(reach * Math.cos(angle), reach * Math.sin(angle) - 0.6, radius);
  });
  return [...ring, count > around ? dot(0, -0.6, count === 1 ? 5 : radius) : ''].join('');
}

/** The face of each size, the smallest first. Its dots tell the size without its color. */
export const fitFaces = (isDark: boolean): Face[] =>
  paletteFor(isDark, 'fit').map((color, index) => pieceFace(color, pips(index + 1)));

/** A boulder with flat facets. Its foot is a true circle, as that is what a disk must clear. */
function boulder(color: string, random: Random): Face {
  const cornerCount = 6 + random(2);
  const firstAngle = random(100);
  const corners = Array.from({ length: cornerCount }, (_, index) => {
    const angle = firstAngle + ((index + random(50) / 100) * FULL_TURN) / cornerCount;
    const at = (reach: number, rise = 0) =>
      `${reach * Math.cos(angle)} ${reach * Math.sin(angle) - rise}`;
    return { angle, foot: at(FACE_RADIUS), top: at(11 + random(5), 2) };
  });
  const facets = corners.map((from, index): Layer => {
    const to = corners[(index + 1) % cornerCount]!;
    // The light comes from the top left.
    const facing = from.angle + FULL_TURN / cornerCount / 2;
    const shade = 0.45 * Math.cos(facing) + 0.9 * Math.sin(facing);
    return {
      path: `M${from.top}L${from.foot}A${FACE_RADIUS} ${FACE_RADIUS} 0 0 1 ${to.foot}L${to.top}z`,
      fill:
        shade > -0.3
          ? `rgb(20 10 10 / ${0.09 + 0.22 * shade})`
          : `rgb(255 255 255 / ${-0.22 * shade})`,
    };
  });
  const specks = (count: number) =>
    Array.from({ length: count }, () =>
      dot(random(19) - 9, random(19) - 11, 0.35 + random(6) / 10),
    ).join('');
  const layers = [
    { path: dot(0, 0, FACE_RADIUS), fill: color },
    ...facets,
    { path: `M${corners.map(({ top }) => top).join('L')}z`, fill: '#ffffff14' },
    { path: specks(7), fill: '#00000022' },
    { path: specks(4), fill: '#ffffff30' },
  ];
  return { color, layers };
}

const stoneFaces = (colors: string[]) =>
  colors.map((color, index) => boulder(color, seededRandom(`stone ${index}`)));

const STONE_FACES = { light: stoneFaces(STONE_COLORS.light), dark: stoneFaces(STONE_COLORS.dark) };

export function stoneFace(index: number, isDark: boolean): Face {
  const faces = STONE_FACES[isDark ? 'dark' : 'light'];
  return faces[index % faces.length]!;
}

export const stonePieces = (stones: readonly Circle[], isDark: boolean): DrawnDisk[] =>
  stones.map((stone, index) => ({ ...stone, face: stoneFace(index, isDark) }));
