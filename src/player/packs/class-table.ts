// The teacher's tables, worked out from the stored hand-ins.
import { fingerprint } from '../../core/random.js';
import { sum } from '../../core/statistics.js';
import type { Stores } from '../../storage/stores.js';
import { forgetUnusedHomework } from './forget-homework.js';
import { countWrong, isHandIn, type HandIn, type PuzzleSummary } from './hand-in.js';
import { recallHomework, storedHomework } from './homework.js';

/** A pack that is changed and sent again is another homework, with a table of its own. */
export interface ClassTable {
  homeworkId: string;
  title: string;
  /** Each pupil's latest hand-in. */
  rows: HandIn[];
}

export interface MissedQuestion {
  question: string;
  pupils: number;
  times: number;
}

export const secondsOf = ({ puzzles }: HandIn): number =>
  sum(puzzles.map(({ seconds }) => seconds));

export const wrongCountOf = ({ puzzles }: HandIn): number =>
  sum(puzzles.map(({ wrong }) => countWrong(wrong)));

export const isBegun = ({ seconds, percent, assisted, wrong }: PuzzleSummary): boolean =>
  seconds > 0 || percent > 0 || assisted || wrong.length > 0;

/** The places of the puzzles that pass a test, counted from 1. */
export const numbersOf = (
  { puzzles }: HandIn,
  test: (puzzle: PuzzleSummary) => boolean,
): number[] => puzzles.flatMap((puzzle, index) => (test(puzzle) ? [index + 1] : []));

const rowKeyOf = ({ homeworkId, id }: HandIn) => `${homeworkId}/${id}`;

/** A stored hand-in never changes, so a backup cannot put an earlier one over a later one. */
const itemIdOf = (handIn: HandIn) => fingerprint(JSON.stringify(handIn));

/** Time spent only grows, so it tells the later hand-in even if the pupil's clock was set back. */
const isEarlier = (a: HandIn, b: HandIn) =>
  (secondsOf(a) - secondsOf(b) || a.at - b.at || itemIdOf(a).localeCompare(itemIdOf(b))) < 0;

function latestOf(handIns: HandIn[]): Map<string, HandIn> {
  const latest = new Map<string, HandIn>();
  for (const handIn of handIns) {
    const known = latest.get(rowKeyOf(handIn));
    if (!known || isEarlier(known, handIn)) latest.set(rowKeyOf(handIn), handIn);
  }
  return latest;
}

async function storedHandIns(stores: Stores): Promise<HandIn[]> {
  return (await stores.handIns.list()).map(({ value }) => value).filter(isHandIn);
}

/** Gives those that have added or changed a row. */
export async function keepHandIns(stores: Stores, handIns: HandIn[]): Promise<HandIn[]> {
  await recallHomework(stores, handIns);
  const latest = latestOf([...(await storedHandIns(stores)), ...handIns]);
  const news = handIns.filter((handIn) => latest.get(rowKeyOf(handIn)) === handIn);
  await Promise.all(news.map((handIn) => stores.handIns.put(itemIdOf(handIn), handIn)));
  return news;
}

/** Their earlier hand-ins go too. */
export async function removeRows(stores: Stores, rows: HandIn[]): Promise<void> {
  const keys = new Set(rows.map(rowKeyOf));
  const items = await stores.handIns.list();
  const gone = items.filter(({ value }) => isHandIn(value) && keys.has(rowKeyOf(value)));
  await Promise.all(gone.map(({ id }) => stores.handIns.remove(id)));
  await forgetUnusedHomework(stores);
}

/** The table that last had a hand-in comes first. Its rows are in the order of their names. */
export async function readTables(stores: Stores, lang?: string): Promise<ClassTable[]> {
  const tables = new Map<string, ClassTable>();
  for (const row of latestOf(await storedHandIns(stores)).values()) {
    const { homeworkId, title } = row;
    if (!tables.has(homeworkId)) {
      // A pupil's link may be from before the pack was renamed.
      const sent = await storedHomework(stores, homeworkId);
      tables.set(homeworkId, { homeworkId, title: sent?.name ?? title, rows: [] });
    }
    tables.get(homeworkId)!.rows.push(row);
  }
  const names = new Intl.Collator(lang, { numeric: true });
  for (const { rows } of tables.values())
    rows.sort((a, b) => names.compare(a.name, b.name) || names.compare(a.id, b.id));
  return [...tables.values()];
}

/** The questions that most pupils got wrong come first. They go by their text, whatever the version. */
export function missedQuestions(rows: HandIn[]): MissedQuestion[] {
  const timesByQuestion = new Map<string, Map<HandIn, number>>();
  for (const row of rows) {
    for (const [question, times] of row.puzzles.flatMap(({ wrong }) => wrong)) {
      if (!question || times === 0) continue;
      const byPupil = timesByQuestion.get(question) ?? new Map<HandIn, number>();
      timesByQuestion.set(question, byPupil.set(row, (byPupil.get(row) ?? 0) + times));
    }
  }
  return [...timesByQuestion]
    .map(([question, byPupil]) => ({
      question,
      pupils: byPupil.size,
      times: sum([...byPupil.values()]),
    }))
    .sort((a, b) => b.pupils - a.pupils || b.times - a.times);
}
