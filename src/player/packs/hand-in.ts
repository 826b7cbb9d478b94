// What a pupil tells the teacher. It can be read on a device that lacks the homework.
import { isList, isRecord, isWhole } from '../../core/checks.js';
import { sum } from '../../core/statistics.js';

/** Of a pack's name. A hand-in cuts any longer name to this. */
export const MOST_TITLE_LETTERS = 60;
const MOST_COUNT = 1e9;
const LATEST_DATE_MS = 8.64e15;

/** A question and how often it was answered wrongly. An empty one stands for all that are not named. */
export type WrongAnswers = [question: string, times: number];

export interface PuzzleSummary {
  game: string;
  isFinished: boolean;
  /** How much of it is done, from 0 to 100. */
  percent: number;
  seconds: number;
  assisted: boolean;
  wrong: WrongAnswers[];
}

export interface HandIn {
  /** The same in each hand-in of one pupil's work, and different for two pupils of one name. */
  id: string;
  homeworkId: string;
  /** The homework's name. */
  title: string;
  /** The pupil's name. */
  name: string;
  /** Milliseconds since the epoch, by the pupil's clock. */
  at: number;
  /** One for each puzzle of the homework, begun or not. */
  puzzles: PuzzleSummary[];
}

const isCount = (value: unknown) => isWhole(value, 0, MOST_COUNT);

const isWrongAnswers = (value: unknown) =>
  isList(value) && typeof value[0] === 'string' && isCount(value[1]);

const isPuzzleSummary = (value: unknown) =>
  isRecord(value) &&
  typeof value.game === 'string' &&
  typeof value.isFinished === 'boolean' &&
  isWhole(value.percent, 0, 100) &&
  isCount(value.seconds) &&
  typeof value.assisted === 'boolean' &&
  isList(value.wrong) &&
  value.wrong.every(isWrongAnswers);

export const isHandIn = (value: unknown): value is HandIn =>
  isRecord(value) &&
  [value.id, value.homeworkId, value.title, value.name].every((text) => typeof text === 'string') &&
  isWhole(value.at, 0, LATEST_DATE_MS) &&
  isList(value.puzzles) &&
  value.puzzles.every(isPuzzleSummary);

export const countWrong = (wrong: WrongAnswers[]): number => sum(wrong.map(([, times]) => times));
