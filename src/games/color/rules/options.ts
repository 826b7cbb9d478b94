import { readChoice, readSwitch, type OptionParser } from '../../../core/options.js';
import { checkNewPicture } from '../../../pictures/model/check-picture.js';
import { parsePictureId } from '../../../pictures/gallery/ids.js';
import { imageParsers } from '../../../pictures/image-options.js';
import { isSumKind, LABEL_KINDS, type LabelKind } from '../../../pictures/model/label-kinds.js';
import { lacksAnswers } from '../../../pictures/model/sums.js';
import type { Picture } from '../../../pictures/model/picture.js';
import { MODES, type Mode } from './choices.js';

/** It holds the picture itself, so that a save outlasts a change to the gallery or the converter. */
export interface ColorPuzzle {
  /** A gallery id, or what `ownIdOf` gave. */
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

/** Checks its value always, but counts only beside `src`. */
function besideSrc(parse: OptionParser): OptionParser {
  return (text, earlier, given) => {
    const value = parse(text, earlier, given);
    return earlier.src ? value : '';
  };
}

/** Options name a picture by its id, so that saves can be matched. `keep` gives the id of an object. */
export function colorParsers(keep: (picture: Picture) => string): Record<string, OptionParser> {
  return {
    picture: (text, _, given) =>
      typeof given === 'object' ? keep(checkNewPicture(given)) : parsePictureId(text),
    src: (text, { picture }) => (picture ? '' : text),
    columns: besideSrc(imageParsers.columns),
    colors: besideSrc(imageParsers.colors),
    kind: besideSrc(imageParsers.kind),
    background: besideSrc(imageParsers.background),
    mystery: (_, { picture }, given) => (readSwitch('mystery', given) && picture ? 'on' : ''),
    mode: (text) => readChoice('mode', text, MODES),
    labels: (text) => readChoice('labels', text, LABEL_KINDS),
  };
}
