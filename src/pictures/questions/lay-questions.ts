// Which cells each question fills. Saves and printed codes depend on it, so it must never change.
import { seededRandom, shuffled } from '../../core/random.js';
import { BLANK, type Picture } from '../model/picture.js';
import { evenStretches, fewestAnswers, makeQuestions } from './make-questions.js';
import { mergeOne, usedColors, withColors, type UsedColor } from './merge-colors.js';
import { parseQuestions } from './option.js';
import { groupByAnswer, type Question } from './question.js';

export interface LaidQuestion extends Question {
  /** A palette index. */
  color: number;
  cells: number[];
}

export interface Quiz {
  /** With no more colors than there are answers. */
  picture: Picture;
  /** Each has a cell, so a picture with hardly any cells leaves some out. */
  questions: LaidQuestion[];
  /** The index of each cell's question, or -1 for a blank cell. */
  questionAt: Int8Array;
}

/** Merges colors until each can have an answer of its own, with a cell for each of its questions. */
function fitColors(picture: Picture, groups: number[][], most: number): UsedColor[] {
  let colors = usedColors(picture);
  while (colors.length > most) colors = mergeOne(colors);
  while (colors.length > 1) {
    const cramped = colors.filter(({ size }, rank) => size < groups[rank]!.length);
    if (cramped.length === 0) break;
    colors = mergeOne(colors, cramped);
  }
  return colors;
}

/** The questions of each color. Each has one answer, and the rest go where there are most cells. */
function shareOut(colors: UsedColor[], groups: number[][]): number[][] {
  const shares = groups.slice(0, colors.length).map((group) => [...group]);
  for (const group of groups.slice(colors.length).reverse()) {
    const room = colors.map(({ size }, rank) => size / (shares[rank]!.length + group.length));
    shares[room.indexOf(Math.max(...room))]!.push(...group);
  }
  return shares;
}

/** Gives each question a scattered share of one color's cells. One answer never has two colors. */
export function layQuestions(source: Picture, option: string, seed: string, version = 0): Quiz {
  const set = parseQuestions(option);
  const asked = makeQuestions(option, { seed, version });
  const random = seededRandom(`cells ${version} ${seed}`);
  // Colors and answers are both ranked from the smallest, and paired by rank.
  const groups = shuffled(groupByAnswer(asked), random).sort((a, b) => a.length - b.length);
  const colors = fitColors(source, groups, set.kind === 'own' ? groups.length : fewestAnswers(set));
  const picture = withColors(source, colors);

  const cellsByColor = picture.palette.map((): number[] => []);
  for (let cell = 0; cell < picture.cells.length; cell++)
    cellsByColor[picture.cells[cell]!]?.push(cell);
  const laid = new Array<LaidQuestion>(asked.length);
  for (const [rank, share] of shareOut(colors, groups).entries()) {
    const color = colors[rank]!.index;
    const scattered = shuffled(cellsByColor[color]!, random);
    for (const [turn, stretch] of evenStretches(scattered.length, share.length).entries()) {
      const index = share[turn]!;
      const cells = scattered.slice(...stretch).sort((a, b) => a - b);
      laid[index] = { ...asked[index]!, color, cells };
    }
  }

  const questions = laid.filter(({ cells }) => cells.length > 0);
  const questionAt = new Int8Array(picture.cells.length).fill(BLANK);
  for (const [index, { cells }] of questions.entries())
    for (const cell of cells) questionAt[cell] = index;
  return { picture, questions, questionAt };
}
