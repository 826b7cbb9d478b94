import { clamp } from '../../../core/checks.js';

/** How far `progress` is through the stretch between `from` and `to`, from 0 to 1. */
export const phase = (progress: number, from: number, to: number): number =>
  clamp((progress - from) / (to - from), 0, 1);

export const easeOut = (share: number): number => 1 - (1 - share) ** 3;
