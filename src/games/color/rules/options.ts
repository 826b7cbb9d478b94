import { parseSeed, readChoice, readSwitch, type OptionParser } from '../../../core/options.js';
import { checkNewPicture } from '../../../pictures/model/check-picture.js';
import { parsePictureId } from '../../../pictures/gallery/ids.js';
import { imageParsers } from '../../../pictures/image-options.js';
import { isSumKind, LABEL_KINDS, type LabelKind } from '../../../pictures/model/label-kinds.js';
import { lacksAnswers } from '../../../pictures/model/sums.js';
import type { Picture } from '../../../pictures/model/picture.js';
import { parsePattern, parsePatternSize } from '../../../pictures/patterns/catalog.js';
import { pictureIdOf } from '../../../pictures/picture-id.js';
import { MODES, type Mode } from './choices.js';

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
  labels?: LabelKind;
}

/** The same object if it has these labels already. Whatever is no kind of labels means numbers. */
export function withLabels(puzzle: ColorPuzzle, wanted: unknown): ColorPuzzle {
  const labels = LABEL_KINDS.find((kind) => kind === wanted && kind !== 'numbers');
  if (labels === puzzle.labels) return puzzle;
  const { id, mode, picture } = puzzle;
  return { id, mode, picture, ...(labels && { labels }) };
}

/** The kind of problems that the cells show. Where those have too few answers, they show none. */
export function problemKindOf({ picture, labels }: ColorPuzzle): LabelKind | undefined {
  return isSumKind(labels) && !lacksAnswers(picture, labels) ? labels : undefined;
}

/** Checks its value always, but counts only beside the option `name`. */
function beside(name: string, parse: OptionParser): OptionParser {
  return (text, earlier, given) => {
    const value = parse(text, earlier, given);
    return earlier[name] ? value : '';
  };
}

/** Options name a picture by its id, so that saves can be matched. `keep` gives the id of an object. */
export function colorParsers(keep: (picture: Picture) => string): Record<string, OptionParser> {
  return {
    picture: (text, _, given) =>
      typeof given === 'object' ? keep(checkNewPicture(given)) : parsePictureId(text),
    src: (text, { picture }) => (picture ? '' : text),
    columns: beside('src', imageParsers.columns),
    colors: beside('src', imageParsers.colors),
    kind: beside('src', imageParsers.kind),
    background: beside('src', imageParsers.background),
    pattern(text, { picture, src }) {
      const pattern = parsePattern(text);
      return (picture ?? src) ? '' : pattern;
    },
    size: beside('pattern', parsePatternSize),
    seed: beside('pattern', parseSeed),
    mystery: (_, earlier, given) =>
      readSwitch('mystery', given) && pictureIdOf(earlier) ? 'on' : '',
    mode: (text) => readChoice('mode', text, MODES),
    labels: (text) => readChoice('labels', text, LABEL_KINDS),
  };
}
