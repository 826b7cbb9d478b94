import { predictPaints } from '../../src/pictures/gallery/predict.js';

import { type Drawing, TRANSPARENT, colorCounts } from './drawing.js';

const sum = (weights: number[]) => BigInt(weights.reduce((total, weight) => total + weight, 0));

/** Writes the line that `decodePicture` reads. The commonest color is number 1. */
export function encode({ columns, cells }: Drawing): string {
  const colors = [...colorCounts(cells).keys()];
  const paints = [TRANSPARENT, ...colors];

  const steps: { start: bigint; weight: bigint; total: bigint }[] = [];
  predictPaints(columns, cells.length, paints.length, (weights, cell) => {
    const paint = paints.indexOf(cells[cell]);
    steps.push({
      start: sum(weights.slice(0, paint)),
      weight: BigInt(weights[paint]),
      total: sum(weights),
    });
    return paint;
  });
  // The decoder takes out first what went in last.
  const code = steps.reduceRight(
    (rest, { start, weight, total }) => (rest / weight) * total + start + (rest % weight),
    0n,
  );

  const hex = code.toString(16);
  const packed = Buffer.from(hex.length % 2 ? `0${hex}` : hex, 'hex').toString('base64');
  return [columns, cells.length / columns, colors.join(''), packed.replace(/=+$/, '')].join('|');
}
