const WEIGHT_SCALE = 4096;
/** How many cells of evidence the first guess counts for. */
const GUESS_CELLS = 4;

/**
 * Goes through a picture cell by cell. For each it gives `choose` the odds of every paint, and
 * learns from the answer. Paint 0 is a blank cell. The odds depend on which neighbors have the paint.
 */
export function predictPaints(
  columns: number,
  cellCount: number,
  paintCount: number,
  choose: (weights: number[], cell: number) => number,
): number[] {
  const paints: number[] = [];
  const records = new Map<number, { right: number; seen: number }>();
  for (let cell = 0; cell < cellCount; cell++) {
    const mirrored = cell + columns - 1 - 2 * (cell % columns);
    const near = [cell - 1, cell - columns, cell - columns + 1, cell - columns - 1, mirrored].map(
      (other) => paints[other] ?? 0,
    );
    const candidates = Array.from({ length: paintCount }, (_, paint) => {
      const matches = near.reduce((bits, other) => 2 * bits + Number(other === paint), 0);
      // A paint that no neighbor has is judged by how often it follows the one to the left.
      const situation = matches || ~(paint + paintCount * near[0]!);
      const share = (near.filter((other) => other === paint).length + 0.05) / (near.length + 0.2);
      const record = records.get(situation) ?? { right: GUESS_CELLS * share, seen: GUESS_CELLS };
      records.set(situation, record);
      return record;
    });
    const weights = candidates.map(({ right, seen }) => Math.ceil((WEIGHT_SCALE * right) / seen));
    paints.push(choose(weights, cell));
    for (const record of candidates) record.seen++;
    candidates[paints[cell]!]!.right++;
  }
  return paints;
}
