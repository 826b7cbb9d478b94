import { readChoice } from '../../core/options.js';

export const PATTERNS = ['mandala', 'quilt', 'landscape', 'stained-glass', 'town'] as const;
/** About 900, 3,600 and 9,000 cells. Each family chooses its own proportions. */
export const PATTERN_SIZES = ['small', 'medium', 'large'] as const;

/** The id of a family of generated pictures. */
export type Pattern = (typeof PATTERNS)[number];
export type PatternSize = (typeof PATTERN_SIZES)[number];

export const DEFAULT_PATTERN_SIZE: PatternSize = 'medium';

/** A family's id is the key of its name. */
export const patternMessages: Record<Pattern, string> = {
  mandala: 'Mandala',
  quilt: 'Quilt',
  landscape: 'Landscape',
  'stained-glass': 'Stained glass',
  town: 'Town',
};

export const patternSizeMessages: Record<`${PatternSize}Picture`, string> = {
  smallPicture: 'Small',
  mediumPicture: 'Medium',
  largePicture: 'Large',
};

export interface PatternOptions {
  /** The family of pictures. */
  pattern: Pattern;
  /** The same seed always gives the same picture. The default is a random one. */
  seed?: string | number;
  /** The default is `medium`. */
  size?: PatternSize;
}

/** All that decides a generated picture. */
export interface Recipe {
  pattern: Pattern;
  seed: string;
  size: PatternSize;
}

export const parsePattern = (text: string): Pattern => readChoice('pattern', text, PATTERNS);
export const parsePatternSize = (text: string): PatternSize =>
  readChoice('size', text, PATTERN_SIZES);
