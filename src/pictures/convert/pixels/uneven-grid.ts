// Finds the grid of pixel art whose cells differ in size, as image generators draw it, by its edges.
import { quantile, sum } from '../../../core/statistics.js';
import { stage, type Work } from '../../../core/work.js';
import type { WorkingImage } from '../working-image.js';
import { MOST_LINES, type Grid } from './grid.js';

/** Grain and the ripples of compression change a tone by less than this. */
const LEAST_EDGE_CONTRAST = 24;
/** Compression leaves echoes of an edge this near to it, with up to this share of its contrast. */
const ECHO = { reachPx: 8, share: 0.35 };
/** Lines any closer together would be near every edge by luck. */
const LEAST_CELL_PX = 6;
/** An edge is on a line if it is within this share of a cell. */
const EDGE_PLAY = 0.125;
/** Edges that are closer than this share of a cell are one line, drawn askew. */
const LEAST_LINE_GAP = 0.4;
/** Pixel art has few edges between its lines, unlike a curve. */
const FIT = { least: 0.55, sure: 0.7 };
/** It has an edge on most of its lines, unlike a flag or a floor plan. */
const LEAST_LINES_WITH_EDGES = { share: 0.6, count: 6 };

/** For each of some lines through the image, the positions at which it crosses an edge. */
type Crossings = number[][];

export interface UnevenGrid extends Grid {
  /** The lines that have an edge on them. The others divide wide gaps. */
  edges: { across: number[]; down: number[] };
}

const gapsOf = (positions: number[]) =>
  positions.slice(1).map((at, index) => at - positions[index]!);

function* findCrossings({ width, height, data }: WorkingImage, isAcross: boolean): Work<Crossings> {
  const [length, lines] = isAcross ? [width, height] : [height, width];
  const [step, lineStep] = isAcross ? [4, 4 * width] : [4 * width, 4];
  const crossings: Crossings = [];
  for (let line = 0; line < lines; line += Math.ceil(lines / MOST_LINES)) {
    const change = (from: number, to: number) => {
      let squares = 0;
      for (let at = line * lineStep; at < line * lineStep + 4; at++)
        squares += (data[at + to * step]! - data[at + from * step]!) ** 2;
      return Math.sqrt(squares);
    };
    const edges: { at: number; contrast: number }[] = [];
    for (let at = 3; at < length - 2; at++) {
      const contrast = change(at - 2, at + 1);
      if (contrast < LEAST_EDGE_CONTRAST) continue;
      // A soft edge is a few pixels wide, and counts where it is steepest.
      const slope = change(at - 1, at);
      const isSteepest =
        slope > Math.max(change(at - 3, at - 2), change(at - 2, at - 1)) &&
        slope >= Math.max(change(at, at + 1), change(at + 1, at + 2));
      if (isSteepest) edges.push({ at, contrast });
    }
    const own = edges.filter(({ at, contrast }, index) =>
      edges
        .slice(Math.max(0, index - 2), index + 3)
        .every(
          (other) =>
            Math.abs(other.at - at) > ECHO.reachPx || contrast > ECHO.share * other.contrast,
        ),
    );
    crossings.push(own.map(({ at }) => at));
    yield line / lines;
  }
  return crossings;
}

/** The usual length of the gaps that are one cell long, which the short ones are. */
function usualCell(gaps: number[]): number {
  let cellPx = quantile(gaps, 0.2);
  for (let round = 0; round < 3; round++) {
    const single = gaps.filter((gap) => gap < 1.5 * cellPx);
    cellPx = sum(single) / (single.length || 1);
  }
  return cellPx;
}

/** The places where most edges are, well apart. The fit is 1 if all are there, and 0 if no more are than by luck. */
function gatherEdges(crossings: Crossings, length: number, breadth: number, roughPx: number) {
  const counts = new Array<number>(length).fill(0);
  for (const positions of crossings) for (const at of positions) counts[at]!++;
  const play = Math.round(EDGE_PLAY * roughPx);
  const near = counts.map((_, at) => sum(counts.slice(Math.max(0, at - play), at + play + 1)));
  // An edge is a cell long at least, so it is crossed by several lines.
  const least = Math.max(2, (0.4 * roughPx * crossings.length) / breadth);
  const edges: number[] = [];
  const ranked = [...near.keys()].sort((a, b) => near[b]! - near[a]! || counts[b]! - counts[a]!);
  for (const at of ranked)
    if (near[at]! >= least && edges.every((edge) => Math.abs(edge - at) > LEAST_LINE_GAP * roughPx))
      edges.push(at);
  const share = sum(edges.map((edge) => near[edge]!)) / (sum(counts) || 1);
  const span = counts.findLastIndex(Boolean) - counts.findIndex(Boolean) + 1;
  const luck = Math.min(0.9, (edges.length * (2 * play + 1)) / span);
  return { edges: edges.sort((a, b) => a - b), fit: (share - luck) / (1 - luck) };
}

/** Divides the gaps between edges into cells. */
function linesThrough(edges: number[], cellPx: number): number[] {
  const starts = gapsOf(edges).flatMap((gap, index) => {
    const count = Math.max(1, Math.round(gap / cellPx));
    return Array.from({ length: count }, (_, cell) => edges[index]! + (cell * gap) / count);
  });
  return [...starts, edges.at(-1)!];
}

/** Adds the image's ends to its edges, except where less than half a cell lies beyond the last edge. */
function withEnds(edges: number[], length: number, cellPx: number): number[] {
  const ends = [0, length].filter((end) =>
    edges.every((edge) => Math.abs(edge - end) >= cellPx / 2),
  );
  return [...edges, ...ends].sort((a, b) => a - b);
}

export function* findUnevenGrid(image: WorkingImage): Work<UnevenGrid | undefined> {
  const { width, height } = image;
  const crossingsAcross = yield* stage(0, 0.5, findCrossings(image, true));
  // The edges of a photo are close together, which one direction is enough to show.
  if (usualCell(crossingsAcross.flatMap(gapsOf)) < LEAST_CELL_PX) return undefined;
  const crossingsDown = yield* stage(0.5, 1, findCrossings(image, false));
  const roughPx = usualCell([...crossingsAcross, ...crossingsDown].flatMap(gapsOf));
  if (roughPx < LEAST_CELL_PX) return undefined;
  const across = gatherEdges(crossingsAcross, width, height, roughPx);
  const down = gatherEdges(crossingsDown, height, width, roughPx);
  if (Math.min(across.edges.length, down.edges.length) < LEAST_LINES_WITH_EDGES.count)
    return undefined;
  const cellPx = usualCell([across.edges, down.edges].flatMap(gapsOf));
  const isGrid = ({ edges, fit }: typeof across) =>
    fit >= FIT.least &&
    edges.length >= LEAST_LINES_WITH_EDGES.share * linesThrough(edges, cellPx).length;
  if (cellPx < LEAST_CELL_PX || !isGrid(across) || !isGrid(down)) return undefined;
  const fit = Math.min(across.fit, down.fit);
  return {
    across: linesThrough(withEnds(across.edges, width, cellPx), cellPx),
    down: linesThrough(withEnds(down.edges, height, cellPx), cellPx),
    cellPx,
    sharpness: fit,
    isSure: fit >= FIT.sure,
    edges: { across: across.edges, down: down.edges },
  };
}
