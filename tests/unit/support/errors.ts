import { expect } from 'vitest';
import { GameError } from '../../../src/core/errors.js';

/** For `toThrow`: a `GameError` with this code. */
export const gameError = (code: string) => expect.objectContaining({ name: 'GameError', code });

/** What `work` gives, or the `GameError` that it throws. Any other failure fails the test. */
export function resultOrRefusal<Result>(work: () => Result): Result | GameError {
  try {
    return work();
  } catch (error) {
    if (error instanceof GameError) return error;
    throw error;
  }
}
