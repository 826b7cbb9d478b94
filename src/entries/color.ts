import { randomSeed } from '../core/ids.js';
import { parseSeed } from '../core/options.js';
import {
  pictureFromPixels as convertPixels,
  type ConvertOptions,
  type Pixels,
} from '../pictures/convert/picture-from-pixels.js';
import type { Picture } from '../pictures/model/picture.js';
import {
  DEFAULT_PATTERN_SIZE,
  parsePattern,
  parsePatternSize,
  type PatternOptions,
} from '../pictures/patterns/catalog.js';
import { generatePicture as generate } from '../pictures/patterns/generate-picture.js';
import { makeQuestions as make } from '../pictures/questions/make-questions.js';
import { readQuestions } from '../pictures/questions/option.js';
import type { Question } from '../pictures/questions/question.js';

export type PictureOptions = Pick<
  ConvertOptions,
  'kind' | 'background' | 'columns' | 'colors' | 'palette' | 'name' | 'signal'
>;

/** Turns RGBA pixels into a puzzle. It works in slices, so that a page stays responsive. */
export function pictureFromPixels(pixels: Pixels, options?: PictureOptions): Promise<Picture> {
  const { kind, background, columns, colors, palette, name, signal } = options ?? {};
  return convertPixels(pixels, { kind, background, columns, colors, palette, name, signal });
}

/** Makes a picture of a family, such as `mandala`. A seed repeats it, in every engine and release. */
export function generatePicture(options: PatternOptions): Picture {
  // The values are read as the attributes are, so that both give the same picture.
  return generate({
    pattern: parsePattern(String(options?.pattern ?? '')),
    seed: parseSeed(String(options.seed ?? '').trim()) || randomSeed(),
    size: parsePatternSize(String(options.size || DEFAULT_PATTERN_SIZE)),
  });
}

/** The 10 to 40 questions of a preset such as `times:6,7`: those that a tag asks with this seed. */
export function makeQuestions(
  preset: string,
  options?: { count?: number; seed?: string | number },
): Question[] {
  const seed = parseSeed(String(options?.seed ?? '').trim()) || randomSeed();
  return make(readQuestions(preset), { count: options?.count, seed });
}

export { formatPicture } from '../pictures/formats/format-picture.js';
export { packPicture, unpackPicture } from '../pictures/formats/pack-picture.js';
export { parsePalette } from '../pictures/palettes/parse-palette.js';
export { parsePicture } from '../pictures/formats/parse-picture.js';
export { pictureToSvg } from '../pictures/print/picture-svg.js';
export type { PatternOptions, Picture, Pixels, Question };
