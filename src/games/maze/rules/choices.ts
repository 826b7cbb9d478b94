export const SHAPES = ['square', 'hex', 'triangle', 'circle'] as const;
export type Shape = (typeof SHAPES)[number];

export const ALGORITHMS = ['kruskal', 'prim', 'division', 'wilson'] as const;
export type Algorithm = (typeof ALGORITHMS)[number];

export const DIFFICULTIES = ['easy', 'medium', 'hard', 'expert'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const OUTLINES = ['heart', 'star', 'pumpkin', 'tree', 'fish'] as const;
export type OutlineName = (typeof OUTLINES)[number];

export const DEFAULT_SIZE = '10';

/** The four classic sizes. */
export const CLASSIC_SIDES = [5, 10, 15, 20];
