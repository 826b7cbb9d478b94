import type { Options } from '../../core/options.js';
import { withVersion } from '../../pictures/questions/option.js';
import type { PartContent } from '../../print/pack-part.js';

/** Versions share their picture, and differ in their questions. */
export const puzzlesOf = ({ options }: PartContent, version: number): Options[] => [
  options.questions ? withVersion(options, version) : options,
];
