// Which daily puzzles were played and how, derived from the stored results.
import { formatTime } from '../../core/clock.js';
import type { GameMeta } from '../../core/meta.js';
import { isSamePuzzle, type Options } from '../../core/options.js';
import type { GameResult } from '../../core/result.js';
import { localDate } from '../daily.js';
import { t } from '../text.js';

const DAY_MS = 86_400_000;

/** A note that a daily puzzle was opened. It settles what a later clock or time zone could not. */
export interface Opening {
  game: string;
  date: string;
  openedAt: number;
  isLate: boolean;
}

export interface Finish {
  result: GameResult;
  isLate: boolean;
}

/** By date, and then by game. */
export type Days = Map<string, Map<string, Finish>>;

export const isDate = (text = ''): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;

export const addDays = (date: string, count: number): string =>
  new Date(Date.parse(date) + count * DAY_MS).toISOString().slice(0, 10);

/** The first release's results name no seed, so their kind and their day must do. Its disk games tell nothing. */
function isOfDaily({ options, variant }: GameResult, daily: Options): boolean {
  if (options) return isSamePuzzle(options, daily);
  const { picture, shape, size = '' } = daily;
  return (
    variant ===
    (picture ?? `${shape}/${shape === 'circle' || size.includes('x') ? size : `${size}x${size}`}`)
  );
}

/** The first finish of each is the one that counts. */
export function daysOf(
  results: readonly GameResult[],
  openings: Opening[],
  games: GameMeta[],
): Days {
  const days: Days = new Map();
  const latestFirst = openings.toSorted((a, b) => b.openedAt - a.openedAt);
  for (const result of results.toSorted((a, b) => a.endedAt - b.endedAt)) {
    const game = games.find(({ id }) => id === result.game);
    if (!game) continue;
    const [begun, ended] = [result.endedAt - result.elapsedMs, result.endedAt].map((ms) =>
      localDate(new Date(ms)),
    );
    const fitsDate = (date?: string) => isDate(date) && isOfDaily(result, game.daily(date!));
    const isSeeded = fitsDate(result.options?.seed);
    // A picture comes again after some months, so the latest opening tells which day was meant.
    const opened =
      result.options?.picture &&
      latestFirst.find(
        (each) => each.game === game.id && each.openedAt <= result.endedAt && fitsDate(each.date),
      );
    const date = isSeeded
      ? result.options!.seed
      : [begun, ended, opened ? opened.date : undefined].find(fitsDate);
    if (!date || days.get(date)?.has(game.id)) continue;
    const opening = openings.find((each) => each.game === game.id && each.date === date);
    const finish = { result, isLate: begun! > date && opening?.isLate !== false };
    days.set(date, new Map(days.get(date)).set(game.id, finish));
  }
  return days;
}

export const keepsStreak = (days: Days, date: string): boolean =>
  [...(days.get(date)?.values() ?? [])].some(({ isLate }) => !isLate);

/** A streak stands until a whole day has passed without a puzzle. */
export function streaksOf(days: Days, today: string): { current: number; best: number } {
  const lengths = new Map<string, number>();
  for (const date of [...days.keys()].sort())
    if (keepsStreak(days, date)) lengths.set(date, (lengths.get(addDays(date, -1)) ?? 0) + 1);
  // After a flight westward, today may be a day earlier than the last one played.
  const current = Math.max(...[-1, 0, 1].map((offset) => lengths.get(addDays(today, offset)) ?? 0));
  return { current, best: Math.max(0, ...lengths.values()) };
}

export function describeFinish({ game, score, elapsedMs }: GameResult): string {
  return game === 'disks'
    ? t({ one: '{count} disk', other: '{count} disks' }, { count: score })
    : formatTime(elapsedMs);
}
