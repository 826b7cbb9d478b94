import { fillIn, type Values } from '../../core/errors.js';
import { parseSeed, readChoice } from '../../core/options.js';
import { placed, svgDocument, svgNode, svgText } from '../../core/svg.js';
import { checkPicture } from '../model/check-picture.js';
import { colorWords, nameOfColor } from '../model/color-names.js';
import { labelled, LABEL_KINDS } from '../model/labels.js';
import type { Picture } from '../model/picture.js';
import { layQuestions } from '../questions/lay-questions.js';
import { parseVersion, presetOfLabels, readQuestions } from '../questions/option.js';
import type { Question } from '../questions/question.js';
import { colorKey } from './color-key.js';
import { CELL, coloredGrid, labelledGrid, wholeOf } from './grids.js';
import { lettered } from './lettering.js';
import { sheetMessages } from './messages.js';
import { wholeSheet } from './question-layout.js';
import type { SheetText } from './question-panel.js';
import { padded, type Piece } from './typeset.js';

const PIXELS_A_UNIT = 2.4;
const PIXELS_A_MM = 96 / 25.4;
const LEAST_KEY_WIDTH = 130;
const KEY_SCALE = 1.4;

type FileOptions = NonNullable<Parameters<typeof pictureToSvg>[1]>;

function fileOf(name: string, drawing: Piece, scale: number): string {
  const { nodes, ...size } = padded(drawing, CELL, CELL);
  return svgText(svgDocument(size, { scale }, [svgNode('title', {}, [name]), ...nodes]));
}

const finished = (picture: Picture): Piece => ({
  width: picture.columns * CELL,
  height: picture.rows * CELL,
  nodes: coloredGrid(picture),
});

function withKey(picture: Picture, text: SheetText): Piece {
  const width = Math.max(picture.columns * CELL, LEAST_KEY_WIDTH);
  const top = (picture.rows + 1) * CELL;
  const key = colorKey(picture, width / KEY_SCALE, (entry) => nameOfColor(entry, text));
  const nodes = [...labelledGrid(picture, wholeOf(picture)), placed(0, top, KEY_SCALE, key.nodes)];
  return { width, height: top + key.height * KEY_SCALE, nodes };
}

/** `pictureToSvg`, in the language of `text`. */
export function pictureFile(picture: Picture, options: FileOptions, text: SheetText): string {
  const { name } = picture;
  const { colored, labels, seed, version } = options;
  const questions = options.questions ?? presetOfLabels(labels);
  if (!questions) {
    const shown = labelled(picture, readChoice('labels', String(labels ?? 'numbers'), LABEL_KINDS));
    return fileOf(name, colored ? finished(shown) : withKey(shown, text), PIXELS_A_UNIT);
  }
  const quiz = layQuestions(
    picture,
    readQuestions(questions),
    parseSeed(String(seed ?? '').trim()),
    Number(parseVersion(String(version ?? 0))),
  );
  return colored
    ? fileOf(name, finished(quiz.picture), PIXELS_A_UNIT)
    : fileOf(name, wholeSheet({ quiz: lettered(quiz), text }), PIXELS_A_MM);
}

const ENGLISH = { ...sheetMessages, ...colorWords };
const inEnglish: SheetText = (key, values = {}) => fillIn(ENGLISH[key], values as Values);

/**
 * A grid of labels with its color key, or with `colored`, the finished picture. With `questions`, a grid of
 * letters with the questions and their key. `labels`, `questions`, `seed` and `version` are as on the tag.
 */
export function pictureToSvg(
  picture: Picture,
  options?: {
    colored?: boolean;
    labels?: string;
    questions?: string | Question[];
    seed?: string;
    version?: number | string;
  },
): string {
  return pictureFile(checkPicture(picture), options ?? {}, inEnglish);
}
