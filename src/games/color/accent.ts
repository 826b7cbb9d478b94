export const ACCENT = ['#6d3fc4', '#c4a8ff'] as const;
