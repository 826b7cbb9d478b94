export const ACCENT = ['#b23c19', '#ff9f7d'] as const;
