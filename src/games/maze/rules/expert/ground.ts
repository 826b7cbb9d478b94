import type { Builder } from '../builder.js';

/** What the route and the wrong turns of an expert maze are laid on. */
export interface Ground {
  builder: Builder;
  /** For each cell, those that a passage could lead to. */
  neighbors: number[][];
  /** For each cell, its distance from that end as the crow flies, in thousandths of a board unit. */
  toStart: Float64Array;
  toFinish: Float64Array;
}
