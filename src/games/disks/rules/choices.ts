export const MODES = ['classic', 'zen', 'pop'] as const;

/** The time limits that the menu offers. */
export const TIME_LIMITS = ['2', '5', '10', '30', 'off'];

export const DEFAULT_TIME_LIMIT = '5';
