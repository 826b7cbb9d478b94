export const ACCENT = ['#0b7268', '#5fd4c4'] as const;
