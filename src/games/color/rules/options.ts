import {
  parseSeed,
  readChoice,
  readSwitch,
  type OptionParser,
  type Options,
} from '../../../core/options.js';
import { checkNewPicture } from '../../../pictures/model/check-picture.js';
import { parsePictureId } from '../../../pictures/gallery/ids.js';
import { imageParsers } from '../../../pictures/image-options.js';
import { LABEL_KINDS } from '../../../pictures/model/labels.js';
import type { Picture } from '../../../pictures/model/picture.js';
import { parsePattern, parsePatternSize } from '../../../pictures/patterns/catalog.js';
import { pictureIdOf, pictureOptions, recipeOf } from '../../../pictures/picture-id.js';
import { parseVersion, presetOfLabels, readQuestions } from '../../../pictures/questions/option.js';
import { DEFAULT_MODE, MODES, type Mode } from './choices.js';

/**
 * A save holds the picture itself, and so outlasts a change to the gallery or the converter. Of a
 * generated picture it holds only the id.
 */
export interface ColorPuzzle {
  /** See `picture-id.ts`. */
  id: string;
  mode: Mode;
  picture: Picture;
  /** Absent for `numbers`. */
  labels?: 'letters';
  /** With these, the mode is the default one and there are no labels. */
  questions?: string;
  /** Of the questions. A generated picture has the same one in its id. */
  seed?: string;
  /** Absent for version 0. */
  version?: number;
}

/** The same object if it has these labels already. Whatever is not `letters` means numbers. */
export function withLabels(puzzle: ColorPuzzle, wanted: unknown): ColorPuzzle {
  const labels = wanted === 'letters' ? wanted : undefined;
  if (labels === puzzle.labels || puzzle.questions) return puzzle;
  const { id, mode, picture } = puzzle;
  return { id, mode, picture, ...(labels && { labels }) };
}

/** The puzzle of a picture and of good `options`, which have a seed if they have questions. */
export function puzzleOf(id: string, picture: Picture, options: Options): ColorPuzzle {
  const { mode = DEFAULT_MODE, labels, questions, seed, version } = options;
  if (!questions) return withLabels({ id, mode: mode as Mode, picture }, labels);
  return {
    id,
    mode: DEFAULT_MODE,
    picture,
    questions,
    seed: recipeOf(id)?.seed ?? seed,
    ...(version && { version: Number(version) }),
  };
}

export function optionsOf({ id, mode, labels, questions, seed, version }: ColorPuzzle): Options {
  return {
    ...pictureOptions(id),
    mode,
    ...(labels && { labels }),
    ...(questions && { questions, seed }),
    ...(version && { version: String(version) }),
  };
}

/** Always checks the value, but keeps it only if one of the options with these `names` is set. */
function beside(parse: OptionParser, ...names: string[]): OptionParser {
  return (text, earlier, given) => {
    const value = parse(text, earlier, given);
    return names.some((name) => earlier[name]) ? value : '';
  };
}

const questionsParser: OptionParser = (_text, _earlier, given) => readQuestions(given);
questionsParser.otherwise = ({ labels }) => presetOfLabels(labels);

/** Options name a picture by its id, so that saves can be matched. `keep` gives the id of an object. */
export function colorParsers(keep: (picture: Picture) => string): Record<string, OptionParser> {
  return {
    picture: (text, _, given) =>
      typeof given === 'object' ? keep(checkNewPicture(given)) : parsePictureId(text),
    src: (text, { picture }) => (picture ? '' : text),
    columns: beside(imageParsers.columns, 'src'),
    colors: beside(imageParsers.colors, 'src'),
    kind: beside(imageParsers.kind, 'src'),
    background: beside(imageParsers.background, 'src'),
    pattern(text, { picture, src }) {
      const pattern = parsePattern(text);
      return (picture ?? src) ? '' : pattern;
    },
    size: beside(parsePatternSize, 'pattern'),
    questions: questionsParser,
    seed: beside(parseSeed, 'pattern', 'questions'),
    version: beside(parseVersion, 'questions'),
    mystery: (_, earlier, given) =>
      readSwitch('mystery', given) && pictureIdOf(earlier) ? 'on' : '',
    mode(text, { questions }) {
      const mode = readChoice('mode', text, MODES);
      return questions ? DEFAULT_MODE : mode;
    },
    labels(text, { questions }) {
      const labels = presetOfLabels(text) ? '' : readChoice('labels', text, LABEL_KINDS);
      return questions ? '' : labels;
    },
  };
}
