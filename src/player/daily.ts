// Which daily puzzles were played and how, worked out from the stored results.
import { isNumber, isRecord } from '../core/checks.js';
import { localDate } from '../core/now.js';
import { isSamePuzzle, type Options } from '../core/options.js';
import type { GameResult } from '../core/result.js';
import type { GameMeta } from '../games/meta.js';
import { gameById } from '../games/registry.js';
import type { Stores } from '../storage/stores.js';
import { addDays, isDate } from './calendar.js';

/** A note that a daily puzzle was opened. It settles what a later clock or time zone could not. */
export interface Opening {
  game: string;
  date: string;
  openedAt: number;
  /** False once a move has been made on the day itself. */
  isLate: boolean;
  /** Absent if the second release stored it. That release gave other puzzles: see `formerOptionsOn`. */
  version?: number;
}

/** Numbers the release whose daily puzzles an opening is of. */
const OPENING_VERSION = 3;

export interface Finish {
  result: GameResult;
  isLate: boolean;
}

/** By date, and then by game. */
export type Days = Map<string, Map<string, Finish>>;

export function isDailyOn({ daily }: GameMeta, options: Options, date = ''): boolean {
  return isDate(date) && (daily.accepts ?? isSamePuzzle)(options, daily.optionsOn(date));
}

/** Whether the second release stored this opening, and had this puzzle for its date. */
function isFormerDaily({ daily }: GameMeta, options: Options, { date, version }: Opening): boolean {
  const former = version === undefined && daily.formerOptionsOn?.(date);
  return former ? (daily.accepts ?? isSamePuzzle)(options, former) : false;
}

function countsOn(game: GameMeta, result: GameResult, date: string, own: Opening[]): boolean {
  const { options, variant } = result;
  if (!options)
    return isDate(date) && game.daily.variantOf?.(game.daily.optionsOn(date)) === variant;
  return (
    isDailyOn(game, options, date) ||
    own.some((opening) => opening.date === date && isFormerDaily(game, options, opening))
  );
}

/** The first finish of each daily puzzle is the one that counts. */
export function daysOf(results: readonly GameResult[], openings: Opening[]): Days {
  const days: Days = new Map();
  const latestFirst = openings.toSorted((a, b) => b.openedAt - a.openedAt);
  for (const result of results.toSorted((a, b) => a.endedAt - b.endedAt)) {
    const game = gameById(result.game);
    if (!game) continue;
    const begun = localDate(new Date(result.endedAt - result.elapsedMs));
    const own = latestFirst.filter((opening) => opening.game === game.id);
    // A puzzle without a seed may be the daily of several days, so the latest opening tells which.
    const opened = own.filter(({ openedAt }) => result.options && openedAt <= result.endedAt);
    const dates = result.options?.seed
      ? [result.options.seed]
      : [begun, localDate(new Date(result.endedAt)), ...opened.map(({ date }) => date)];
    const date = dates.find((each) => countsOn(game, result, each, own));
    if (!date || days.get(date)?.has(game.id)) continue;
    const isLate = begun > date && !own.some((each) => each.date === date && !each.isLate);
    days.set(date, new Map(days.get(date)).set(game.id, { result, isLate }));
  }
  return days;
}

export const keepsStreak = (days: Days, date: string): boolean =>
  [...(days.get(date)?.values() ?? [])].some(({ isLate }) => !isLate);

/** The length of the streak as it stood at the end of each day that kept it. */
export function streaksByDay(days: Days): Map<string, number> {
  const lengths = new Map<string, number>();
  for (const date of [...days.keys()].sort())
    if (keepsStreak(days, date)) lengths.set(date, (lengths.get(addDays(date, -1)) ?? 0) + 1);
  return lengths;
}

/** A streak stands until a whole day has passed without a puzzle. */
export function streaksOf(days: Days, today: string): { current: number; best: number } {
  const lengths = streaksByDay(days);
  // After a flight westward, today may be a day earlier than the last one played.
  const current = Math.max(...[-1, 0, 1].map((offset) => lengths.get(addDays(today, offset)) ?? 0));
  return { current, best: Math.max(0, ...lengths.values()) };
}

const isOpening = (value: unknown): value is Opening =>
  isRecord(value) &&
  typeof value.game === 'string' &&
  isDate(String(value.date)) &&
  isNumber(value.openedAt);

async function readOpenings({ openings }: Stores): Promise<Opening[]> {
  return (await openings.list()).map(({ value }) => value).filter(isOpening);
}

export async function readDays(stores: Stores): Promise<Days> {
  const [results, openings] = await Promise.all([stores.results.read(), readOpenings(stores)]);
  return daysOf(results, openings);
}

export async function isDailyDone(stores: Stores, game: GameMeta, date: string): Promise<boolean> {
  return (await readDays(stores)).get(date)?.has(game.id) ?? false;
}

/** Only a move on the day itself lets a finish on a later day keep the streak. */
export async function noteOpening(
  { openings }: Stores,
  { game, date, hasMoved }: { game: string; date: string; hasMoved: boolean },
): Promise<void> {
  const isLate = !hasMoved || localDate() > date;
  // The id holds `isLate` and the version, so a backup cannot overwrite an opening that differs in
  // either.
  const id = `${game} ${date} ${isLate} ${OPENING_VERSION}`;
  if (!(await openings.get(id)))
    await openings.put(id, { game, date, openedAt: Date.now(), isLate, version: OPENING_VERSION });
}

/** The day of which this puzzle is the daily one, if it is. */
export async function dailyDateOf(
  stores: Stores,
  game: GameMeta,
  options: Options,
): Promise<string | undefined> {
  const named = [options.seed, localDate()].find((date) => isDailyOn(game, options, date));
  if (named ?? (options.seed && !isDate(options.seed))) return named;
  const opening = (await readOpenings(stores)).find(
    (each) =>
      each.game === game.id &&
      (isDailyOn(game, options, each.date) || isFormerDaily(game, options, each)),
  );
  if (!opening || options.seed) return opening?.date;
  // Once its day is done, a puzzle without a seed is an ordinary one again.
  return (await isDailyDone(stores, game, opening.date)) ? undefined : opening.date;
}
