export const SHAPES = ['square', 'hex', 'triangle', 'circle'] as const;
export type Shape = (typeof SHAPES)[number];

export const ALGORITHMS = ['kruskal', 'prim', 'division', 'wilson'] as const;
export type Algorithm = (typeof ALGORITHMS)[number];

/** The sizes that are one tap away. */
export const CLASSIC_SIDES = [5, 10, 15, 20];
