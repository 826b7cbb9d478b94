export const MODES = ['classic', 'zen', 'pop', 'fit'] as const;

/** The time limits that the menu offers. */
export const TIME_LIMITS = ['2', '5', '10', '30', 'off'];

export const DEFAULT_TIME_LIMIT = '5';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const DEFAULT_DIFFICULTY: Difficulty = 'medium';
