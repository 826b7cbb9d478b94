export const MODES = ['guided', 'auto', 'free'] as const;
export type Mode = (typeof MODES)[number];

export const DEFAULT_MODE: Mode = 'guided';

export const LABEL_KINDS = ['numbers', 'letters'] as const;
export type LabelKind = (typeof LABEL_KINDS)[number];
