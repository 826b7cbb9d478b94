export const MODES = ['guided', 'auto', 'free'] as const;
export type Mode = (typeof MODES)[number];

export const DEFAULT_MODE: Mode = 'guided';
export const DEFAULT_PICTURE = 'rainbow';
