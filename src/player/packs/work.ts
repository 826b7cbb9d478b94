// One pupil's work on a homework. See docs/formats.md.
import { isList, isRecord, isWhole } from '../../core/checks.js';
import { randomId } from '../../core/ids.js';
import { hashText } from '../../core/random.js';
import { isTime, type SavedGame } from '../../core/saved-game.js';
import type { AnySession } from '../../core/session.js';
import { MAX_VERSION } from '../../pictures/questions/option.js';
import type { Stores } from '../../storage/stores.js';
import type { HandIn, WrongAnswers } from './hand-in.js';
import type { Homework, Puzzle } from './homework.js';

export const MOST_STARS = 3;

/** A save without its puzzle, which the homework has, and what a list needs without replaying it. */
export interface Run extends Pick<SavedGame, 'log' | 'elapsedMs' | 'view'> {
  /** None until it is finished. */
  stars: number;
  percent: number;
  assisted: boolean;
  wrong: WrongAnswers[];
}

interface Pupil {
  homeworkId: string;
  name: string;
  version: number;
  puzzleCount: number;
  /** It is this pupil's turn on the device. */
  isPresent: boolean;
}

export interface PupilWork extends Pupil {
  id: string;
  /** One for each puzzle. */
  runs: Run[];
  updatedAt: number;
}

export const UNTOUCHED: Run = {
  log: [],
  elapsedMs: 0,
  view: {},
  stars: 0,
  percent: 0,
  assisted: false,
  wrong: [],
};

const isPupil = (value: unknown): value is Pupil =>
  isRecord(value) &&
  typeof value.homeworkId === 'string' &&
  typeof value.name === 'string' &&
  isWhole(value.version, 0, MAX_VERSION) &&
  isWhole(value.puzzleCount, 1, 1000);

/** Replaying checks the log. */
const isRun = (value: unknown): value is Run =>
  isRecord(value) &&
  isList(value.log) &&
  isTime(value.elapsedMs) &&
  isRecord(value.view) &&
  isWhole(value.stars, 0, MOST_STARS) &&
  isWhole(value.percent, 0, 100) &&
  isList(value.wrong);

const runFrom = (value: unknown): Run => (isRun(value) ? value : UNTOUCHED);

/** Each run is an item of its own, so that two tabs or two devices can work on different puzzles. */
const runId = (workId: string, index: number) => `${workId}/${index}`;

export const isFinished = ({ stars }: Run): boolean => stars > 0;

export const countFinished = ({ runs }: PupilWork): number => runs.filter(isFinished).length;

export function runOf(session: AnySession): Run {
  const { rules, state, log, elapsedMs, view, outcome, isAssisted } = session;
  return {
    log: [...log],
    elapsedMs,
    view,
    stars: outcome ? session.stars : 0,
    percent: outcome ? 100 : Math.floor(rules.progress?.(state) ?? 0),
    assisted: isAssisted,
    wrong: rules.wrongAnswers?.(state) ?? [],
  };
}

/** The same for the same `key`, and 0 where all pupils have the same puzzles. */
const versionFor = ({ hasVersions }: Homework, key: string): number =>
  hasVersions ? 1 + (hashText(key) % MAX_VERSION) : 0;

/** Gives the work's id. The work is there at once, and stored soon. */
export function beginWork(
  stores: Stores,
  homework: Homework,
  { name, puzzleCount, id = randomId() }: { name: string; puzzleCount: number; id?: string },
): string {
  const version = versionFor(homework, id);
  const pupil: Pupil = { homeworkId: homework.id, name, version, puzzleCount, isPresent: true };
  void stores.pupils.put(id, pupil);
  return id;
}

export function changeWork(
  stores: Stores,
  { id, homeworkId, name, version, puzzleCount, isPresent }: PupilWork,
  changes: Partial<Pick<Pupil, 'name' | 'isPresent'>>,
): Promise<void> {
  return stores.pupils.put(id, { homeworkId, name, version, puzzleCount, isPresent, ...changes });
}

export async function removeWork(stores: Stores, { id, runs }: PupilWork): Promise<void> {
  const ids = [id, ...runs.map((_, index) => runId(id, index))];
  await Promise.all(ids.map((each) => stores.pupils.remove(each)));
}

export const keepRun = (stores: Stores, workId: string, index: number, run: Run): Promise<void> =>
  stores.pupils.put(runId(workId, index), run);

export const readRun = async (stores: Stores, workId: string, index: number): Promise<Run> =>
  runFrom(await stores.pupils.get(runId(workId, index)));

/** The work of every pupil on this device, the latest first. */
export async function listWork(stores: Stores): Promise<PupilWork[]> {
  const items = await stores.pupils.list();
  const byId = new Map(items.map((item) => [item.id, item]));
  const works = items.flatMap(({ id, value, updatedAt }) => {
    if (!isPupil(value)) return [];
    const runs = Array.from({ length: value.puzzleCount }, (_, at) => byId.get(runId(id, at)));
    return {
      ...value,
      id,
      runs: runs.map((run) => runFrom(run?.value)),
      updatedAt: Math.max(updatedAt, ...runs.map((run) => run?.updatedAt ?? 0)),
    };
  });
  return works.sort((a, b) => b.updatedAt - a.updatedAt);
}

export async function listWorkOn(stores: Stores, homework: Homework): Promise<PupilWork[]> {
  return (await listWork(stores)).filter(({ homeworkId }) => homeworkId === homework.id);
}

export function summaryOf(homework: Homework, work: PupilWork, puzzles: Puzzle[]): HandIn {
  return {
    id: work.id,
    homeworkId: homework.id,
    title: homework.name,
    name: work.name,
    at: work.updatedAt,
    puzzles: puzzles.map(({ game }, index) => {
      const run = work.runs[index] ?? UNTOUCHED;
      const { percent, assisted, wrong, elapsedMs, log } = run;
      // A puzzle that is begun has at least one second, as zero stands for not begun.
      const seconds = Math.max(Math.floor(elapsedMs / 1000), Math.min(log.length, 1));
      return { game: game.id, isFinished: isFinished(run), percent, seconds, assisted, wrong };
    }),
  };
}
