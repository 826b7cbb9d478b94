export const LABEL_KINDS = [
  'numbers',
  'letters',
  'sums-10',
  'sums-20',
  'sums-100',
  'times',
] as const;
export type LabelKind = (typeof LABEL_KINDS)[number];

export type SumKind = Exclude<LabelKind, 'numbers' | 'letters'>;

export const isSumKind = (kind: string | undefined): kind is SumKind =>
  kind !== 'numbers' && kind !== 'letters' && LABEL_KINDS.includes(kind as LabelKind);
