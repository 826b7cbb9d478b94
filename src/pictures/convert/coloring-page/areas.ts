// The areas that lines enclose: their measures, their neighbors, and which of them are alike.
import { sum } from '../../../core/statistics.js';
import { mapInSteps, type Work } from '../../../core/work.js';
import { markedPlaces, numberParts, sideSteps, type Stencil } from './stencil.js';

/** The number of the area round the drawing. */
export const OUTSIDE = 0;
/** The measures of alike areas differ by no more than the first factor, or else the second. */
const TOLERANCES = [1.12, 1.3];

export interface Area {
  /** In pixels. */
  size: number;
  /** The length of its border with each neighbor. */
  borders: Map<number, number>;
  /** The length of the loose strokes in it. */
  strokeLength: number;
  /** The largest area that is like it, which may be itself. */
  model: number;
}

/** A pixel of a line, and the areas on its two sides. They are the same along a loose stroke. */
export interface LinePixel {
  place: number;
  sides: number[];
}

export interface Division {
  areas: Area[];
  /** The area of each pixel, or -1 on a line. */
  parts: Int32Array;
  lines: LinePixel[];
}

const perimeterOf = ({ borders }: Area) => sum(borders.values());

/** From 0 for a long strip to 1 for a disk. */
export const roundnessOf = (area: Area) =>
  Math.min(1, (4 * Math.PI * area.size) / perimeterOf(area) ** 2);

/** The width of a strip, the diameter of a disk, and something between for other shapes. */
export const widthOf = (area: Area) =>
  ((2 * area.size) / perimeterOf(area)) * (1 + roundnessOf(area));

export const largestFirst = (areas: Area[]) =>
  [...areas.keys()].slice(1).sort((a, b) => areas[b]!.size - areas[a]!.size);

/** For each area, measures of length that stay the same when it is turned or mirrored. */
function* measureShapes({ width }: Stencil, { areas, parts }: Division): Work<number[][]> {
  const sums = areas.map(() => ({ x: 0, y: 0, xx: 0, xy: 0, yy: 0 }));
  for (let place = 0; place < parts.length; place++) {
    if (place % width === 0) yield place / parts.length;
    const part = parts[place]!;
    if (part <= OUTSIDE) continue;
    const [own, x, y] = [sums[part]!, place % width, Math.floor(place / width)];
    own.x += x;
    own.y += y;
    own.xx += x * x;
    own.xy += x * y;
    own.yy += y * y;
  }
  return sums.map(({ x, y, xx, xy, yy }, part) => {
    const { size } = areas[part]!;
    const [across, down] = [xx - (x * x) / size, yy - (y * y) / size];
    const stretch = Math.hypot(across - down, 2 * (xy - (x * y) / size));
    const spreads = [stretch, -stretch].map((each) => 1 + (across + down + each) / size);
    return [...[size, ...spreads].map(Math.sqrt), size / perimeterOf(areas[part]!)];
  });
}

/** Close likenesses come first, so that a wheel goes with the other wheel and not with a door. */
function* findModels(areas: Area[], shapes: number[][]): Work<void> {
  const alone = new Set(largestFirst(areas));
  for (const tolerance of TOLERANCES) {
    const isNear = (a: number, b: number) => Math.max(a / b, b / a) <= tolerance;
    let models: number[] = [];
    for (const area of alone) {
      const shape = shapes[area]!;
      models = models.filter((model) => isNear(shapes[model]![0]!, shape[0]!));
      const model = models.find((each) =>
        shapes[each]!.every((own, at) => isNear(own, shape[at]!)),
      );
      if (model === undefined) models.push(area);
      else {
        areas[area]!.model = model;
        alone.delete(area);
        alone.delete(model);
      }
      yield 1;
    }
  }
}

export function* findAreas(skeleton: Stencil): Work<Division> {
  const { parts, sizes } = yield* numberParts(skeleton);
  const areas = sizes.map((size, model): Area => ({
    size,
    borders: new Map(),
    strokeLength: 0,
    model,
  }));
  const steps = sideSteps(skeleton);
  const lines = yield* mapInSteps(markedPlaces(skeleton), (place) => {
    const sides = [...new Set(steps.map((step) => parts[place + step]!))].filter((at) => at >= 0);
    if (sides.length === 1) areas[sides[0]!]!.strokeLength++;
    for (const side of sides) {
      const { borders } = areas[side]!;
      for (const other of sides)
        if (other !== side) borders.set(other, (borders.get(other) ?? 0) + 1);
    }
    return { place, sides };
  });
  const division = { areas, parts, lines };
  yield* findModels(areas, yield* measureShapes(skeleton, division));
  return division;
}
