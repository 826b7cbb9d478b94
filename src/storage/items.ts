import { isNumber, isRecord } from '../core/checks.js';

export const OPENING_KIND = 'daily';
export const PUPIL_KIND = 'pupil';

/** Something of the player's that is no game and no result, such as a palette. */
export interface Item {
  kind: string;
  id: string;
  updatedAt: number;
  /** Unchecked: whoever knows the kind checks it. */
  value: unknown;
}

export const isItem = (value: unknown): value is Item =>
  isRecord(value) &&
  typeof value.kind === 'string' &&
  typeof value.id === 'string' &&
  isNumber(value.updatedAt);

export const itemKey = (storageKey: string, kind: string, id: string): string[] => [
  'item',
  storageKey,
  kind,
  id,
];
